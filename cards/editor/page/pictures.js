// Bringing a picture into the project.

import { report, upload } from "./api.js";
import { change } from "./app.js";
import { chooseFile } from "./dom.js";

const PICTURE_TYPES = ".png,.jpg,.jpeg,.svg,.webp";

/**
 * Copy a picture into the project, asking for one if none is given. Resolves with its name there.
 * @param {File} [file]
 * @returns {Promise<string | undefined>}
 */
export async function addPicture(file) {
  const files = await upload(file ?? (await chooseFile(PICTURE_TYPES))).catch(report);
  return files && (await change("add picture", { files }))?.name;
}
