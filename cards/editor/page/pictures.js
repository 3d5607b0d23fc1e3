// Bringing a picture into the project. What cannot be printed as it is, the browser turns into a PNG or a JPEG.

import { Refusal, report, upload } from "./api.js";
import { change } from "./app.js";
import { chooseFile, element } from "./dom.js";

/** Windows gives no type for some of these. */
const ENDINGS = [".jfif", ".webp", ".avif", ".ico", ".svg", ".heic", ".heif"];
/** In pixels: no more than this is printed, as in `cards/style/pictures.py`. */
const LONGEST_SIDE = 2400;
/** In bytes. A larger one is a photograph, which is many times smaller as a JPEG. */
const LARGEST_PNG = 1e6;
const JPEG_QUALITY = 0.92;

/**
 * Copy a picture into the project, asking for one if none is given. Resolves with its name there.
 * @param {File} [given]
 * @returns {Promise<string | undefined>}
 */
export async function addPicture(given) {
  const file = given ?? (await chooseFile(["image/*", ...ENDINGS].join()));
  const untouched = await upload(file).catch(() => null); // one that is too large is made smaller below
  const reply = untouched ? await change("add picture", { files: untouched }) : { name: null };
  if (reply?.name !== null) return reply?.name;
  const files = await converted(file).then(upload).catch(report);
  const added = files && (await change("add picture", { files }));
  return added?.name ?? undefined;
}

/**
 * Whether a file is a picture, by its name or by its content.
 * @param {File} file
 */
export async function isPicture(file) {
  if (file.type.startsWith("image/") || ENDINGS.some((ending) => file.name.toLowerCase().endsWith(ending))) return true;
  return await createImageBitmap(file).then(Boolean, () => false);
}

/**
 * Return a picture as the browser shows it. Python will give it the right ending.
 * @param {File} file
 */
async function converted(file) {
  try {
    const isVector = file.type === "image/svg+xml";
    const picture = isVector ? await vectorImage(file) : await createImageBitmap(file);
    const scale = Math.min(LONGEST_SIDE / Math.max(picture.width, picture.height), isVector ? Infinity : 1);
    const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
    const canvas = new OffscreenCanvas(width, height);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, width, height);
    const isOpaque = context.getImageData(0, 0, width, height).data.every((level, at) => at % 4 < 3 || level === 255);
    let blob = await canvas.convertToBlob();
    if (isOpaque && blob.size > LARGEST_PNG)
      blob = await canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
    return new File([blob], file.name);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const remedy = "Open it in a program that shows it, save a copy as a JPEG or a PNG, and use that.";
    throw new Refusal(
      "refused",
      `“${file.name}” is damaged, or is not a picture that this browser can show. ${remedy}`,
    );
  }
}

/**
 * `createImageBitmap` does not read an SVG file.
 * @param {File} file
 */
async function vectorImage(file) {
  const image = element("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
