import "../styles/base.css";
import "../shell/theme";
import { h, render } from "preact";
import { Locales } from "../shell/Locales";
import { keepChoice } from "../text/choice";

keepChoice();
const place = document.getElementById("language");
if (place) render(h(Locales, { before: undefined }), place);
