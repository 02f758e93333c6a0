// Exits with 0 if this Node.js can build the web page, as `engines` in web/package.json says.
const wanted = require("../web/package.json").engines.node.replace(">=", "");
process.exit(process.versions.node.localeCompare(wanted, "en", { numeric: true }) < 0 ? 1 : 0);
