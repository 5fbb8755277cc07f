"""Pictures that hold no maze."""

from random import Random

from PIL import Image, ImageOps


def specks():
    """Black and white squares at random, as in a QR code."""
    random, picture = Random(1), Image.new("L", (29, 29))
    picture.putdata([random.choice((0, 255)) for _ in range(29 * 29)])
    return ImageOps.expand(picture.resize((348, 348), Image.NEAREST), 40, 255).convert("RGB")
