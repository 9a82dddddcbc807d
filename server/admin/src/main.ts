import '@newsvane/shared/ui/theme.css';
import '@newsvane/shared/ui/controls.css';
