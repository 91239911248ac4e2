export const cameraWords = {
  tools: 'Map tools',
  skip: 'Skip',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fitLabel: 'Fit the map',
  fit: 'Fit',
};
