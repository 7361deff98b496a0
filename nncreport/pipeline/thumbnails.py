"""Pictures decoded and encoded anew, so that nothing but pixels is ever embedded."""

import io
import warnings
from pathlib import Path
from typing import IO

import numpy as np
from PIL import Image, ImageOps

from nncreport.assessment import Picture

_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "TIFF", "WEBP")


def thumbnail(file: Path | IO[bytes], size: int, *, photo: bool = True) -> Picture | None:
    """None for a file that is no picture. With `photo`, a reduced picture is stored as JPEG."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as opened:
            opened.draft(None, (size, size))
            image = _eight_bit(ImageOps.exif_transpose(opened) or opened)
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None
    factor = size // max(image.size)
    if factor:
        image = image.resize((image.width * factor, image.height * factor), Image.Resampling.NEAREST)
    else:
        image.thumbnail((size, size))
    kind = "jpeg" if photo and not factor else "png"
    image.info.clear()
    encoded = io.BytesIO()
    image.save(encoded, kind, quality=85)
    return Picture(encoded.getvalue(), f"image/{kind}", *image.size)


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        # Converting would clip everything above 255 to white.
        pixels = np.nan_to_num(np.asarray(image, dtype=np.float32))
        return Image.fromarray((np.clip(pixels / max(float(pixels.max()), 1e-9), 0, 1) * 255).astype(np.uint8))
    if image.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    return image.convert("L" if image.mode in {"1", "L"} else "RGB")
