# Has KLayout write given.oas again, as GDSII and as three kinds of OASIS.
#   klayout -b -r rewrite.py -rd folder=FOLDER
import pya

layout = pya.Layout()
layout.read(f"{folder}/given.oas")
layout.write(f"{folder}/rewritten.gds")
for name, level, is_packed, is_strict in (("plain", 0, False, False), ("packed", 10, True, False), ("strict", 2, True, True)):
    options = pya.SaveLayoutOptions()
    options.format = "OASIS"
    options.oasis_compression_level = level
    options.oasis_write_cblocks = is_packed
    options.oasis_strict_mode = is_strict
    layout.write(f"{folder}/{name}.oas", options)
