// The Warband that served the extension.

import { connect } from "../../service/web/shared/client.js";

export const api = connect(new URL("..", import.meta.url), { timeout: 15_000 });

/** A reply's link as a path on the service, which is how the scene keeps it. @param {string} link */
export const pathOf = (link) => api.local(link).slice(api.root.length);
