import "../styles/base.css";
import "../shell/theme";
