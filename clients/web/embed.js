// Defines <referee-table>. This is the only script that another site names.

import { RefereeTable } from "./element/element.js";

if (!customElements.get("referee-table")) customElements.define("referee-table", RefereeTable);
