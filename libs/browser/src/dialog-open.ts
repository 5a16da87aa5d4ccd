/** A game takes no input behind a dialog, wherever the focus or the finger happens to be. */
export function isDialogOpen(document: Document): boolean {
  return document.querySelector('[role="dialog"], [role="alertdialog"]') !== null;
}
