amble_embed(amble-program font_text font.txt)
