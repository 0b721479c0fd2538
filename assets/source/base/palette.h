/* The island's one palette, as sRGB 0xRRGGBB. Every colour painted is a mix of these. */
#ifndef ASSETS_PALETTE_H
#define ASSETS_PALETTE_H

enum {
    INK = 0x3a2437,
    WHITE = 0xfffdf6,
    CREAM = 0xfdeccb,
    SUNLIGHT = 0xfff4b8,
    DUSK = 0xc4b0cc, /* multiplies a colour that is in shade */

    SAND = 0xf2d9a0,
    STRAW = 0xe2bb7c,
    TAN = 0xcf9a62,
    WOOD = 0xb0744a,
    BARK = 0x82523d,
    PEAT = 0x573841,

    GOLD = 0xfbc846,
    ORANGE = 0xf58a38,
    CLAY = 0xd9694a,
    RED = 0xde4a4c,
    WINE = 0x9c3a52,
    ROSE = 0xf28ba0,
    PETAL = 0xffc9cf,

    LIME = 0xc3dc6a,
    GRASS = 0x8dc257,
    LEAF = 0x5aa350,
    FERN = 0x37805a,
    PINE = 0x255759,

    MINT = 0x9fe0b4,
    FOAM = 0xc9f6ee,
    LAGOON = 0x4cc6cf,
    TEAL = 0x2a9aa8,
    BLUE = 0x4479c8,
    SKY = 0x94c4f4,
    LILAC = 0xb4a0e4,
    VIOLET = 0x7c66bf,

    CHALK = 0xd9cfbf,
    STONE = 0xaca4a6,
    SLATE = 0x716f8a,
    IRON = 0x4a4863
};

#endif
