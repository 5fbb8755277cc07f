// The build puts this in the page's head, so that the first paint has the right theme.

import { firstTheme } from "./base/firstTheme.js";

document.documentElement.dataset.theme = firstTheme();
