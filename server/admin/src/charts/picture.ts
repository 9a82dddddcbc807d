import { chartTheme } from '@newsvane/shared/ui/chart/theme';

const MARGIN = 20;
const HEADING_HEIGHT = 52;

/** The chart under its title, so that the picture can be understood wherever it is pasted. */
export function captionedPicture(
  chart: HTMLCanvasElement,
  title: string,
  caption: string,
): Promise<Blob | null> {
  const { clientWidth: width, clientHeight: height } = chart;
  const scale = chart.width / width;
  const picture = document.createElement('canvas');
  picture.width = (width + 2 * MARGIN) * scale;
  picture.height = (height + HEADING_HEIGHT + 2 * MARGIN) * scale;

  const pen = picture.getContext('2d');
  if (!pen) return Promise.resolve(null);
  const theme = chartTheme();
  pen.fillStyle = theme.surface;
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.scale(scale, scale);
  pen.translate(MARGIN, MARGIN);
  pen.fillStyle = theme.ink;
  pen.font = `600 16px ${theme.font}`;
  pen.fillText(title, 0, 16, width);
  pen.fillStyle = theme.faint;
  pen.font = `12px ${theme.font}`;
  pen.fillText(caption, 0, 36, width);
  pen.drawImage(chart, 0, HEADING_HEIGHT, width, height);
  return new Promise((resolve) => picture.toBlob(resolve));
}
