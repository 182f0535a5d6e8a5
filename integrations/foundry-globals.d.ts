// What Foundry gives a macro, as far as foundry.js uses it. Only `make lint` reads this.

interface FoundryToken {
  name: string;
  document: {
    x: number;
    y: number;
    hidden: boolean;
    disposition: number;
    isOwner: boolean;
    getFlag(scope: string, key: string): string | undefined;
    setFlag(scope: string, key: string, value: string): Promise<unknown>;
    update(changes: object): Promise<unknown>;
  };
}

declare const token: FoundryToken;
declare const canvas: { grid: { size: number }; tokens: { placeables: FoundryToken[] } };
declare const CONST: { TOKEN_DISPOSITIONS: { HOSTILE: number } };
declare const game: { user: { targets: { first(): FoundryToken | undefined } } };
declare const foundry: { utils: { escapeHTML(text: string): string } };
declare const ui: { notifications: Record<"warn" | "error", (message: string) => void> };
declare const CONFIG: { sounds: { dice: string } };
declare const Roll: { fromData(data: object): object };
declare const ChatMessage: {
  create(message: object): Promise<unknown>;
  applyMode?(message: object): object;
  applyRollMode(message: object, mode: string): object;
  getSpeaker(): object;
};
