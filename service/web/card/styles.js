// Only an !important rule in here outranks the page's rules for the element. No rem: that is the page's too.
export const styles = new CSSStyleSheet();
styles.replaceSync(`
  :host { all: initial !important; display: block !important; max-width: 380px !important; }
  :host([hidden]), :host::before, :host::after, [hidden] { display: none !important; }
  article {
    overflow: hidden; overflow-wrap: break-word; direction: ltr; border: 3px solid #1c1519; border-radius: 12px;
    color: #1c1519; background: #fbf3de; font: 14px/1.4 "Segoe UI", Roboto, Arial, sans-serif;
  }
  [aria-busy="true"] { opacity: 0.5; transition: opacity 0.2s 0.3s; }

  /* As the card narrows, the name shrinks and then drops below the portrait, before any word has to break. */
  header {
    container-type: inline-size; display: flex; flex-wrap: wrap; gap: 6px 12px; align-items: center; padding: 12px;
    border-bottom: 3px solid #1c1519; color: #fbf3de;
    background: repeating-conic-gradient(at 72px 50%, #1f3454 0 10deg, #274168 0 20deg);
  }
  header p { flex: 1 1 0; max-width: 100%; }
  header b { display: block; font: 700 clamp(15px, 7cqw, 23px)/1.1 Georgia, serif; text-shadow: 2px 2px #1c1519; }
  .portrait {
    position: relative; display: grid; place-items: center; width: clamp(80px, 35cqw, 120px); aspect-ratio: 1;
    border-radius: 50%; color: #1c1519; background: #6fa03c; font: 700 52px Georgia, serif;
  }
  .portrait img { position: absolute; inset: -1px; width: calc(100% + 2px); height: calc(100% + 2px); }

  dl { margin: 12px; }
  dd, p { margin: 0; }
  dt { font-weight: 700; }
  .stats { display: flex; flex-wrap: wrap; gap: 4px; text-align: center; }
  .stats div { flex: 1 0 auto; padding: 3px; border: 2px solid; border-radius: 8px; background: #f0bd45; }
  .stats dt { font-size: 11px; }
  .stats dd { font-size: 20px; font-weight: 900; line-height: 1.1; }
  .facts div { display: flex; flex-wrap: wrap; column-gap: 10px; margin-top: 3px; }
  .facts dt { min-width: 66px; color: #a3241f; }
  .facts dd { flex: 1 1 140px; min-width: 0; }

  footer { display: flex; flex-wrap: wrap; gap: 6px 12px; align-items: center; justify-content: space-between; margin: 12px; }
  [role="status"]:not(:empty) { font-weight: 700; }
  [role="status"]:not(:empty) + cite { display: none; }
  footer div { flex: 1 1 110px; }
  cite { color: #62524a; font-size: 12px; }
  button {
    min-height: 40px; padding: 0 18px; border: 2px solid #1c1519; border-radius: 8px; box-shadow: 0 3px #1c1519;
    color: #fff; background: #a3241f; font: inherit; font-weight: 700; cursor: pointer;
  }
  button:focus-visible { outline: 3px solid #24497a; outline-offset: 2px; }
`);
