#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "raster/colour.hpp"
#include "raster/palette_file.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("palette: files work as people save them") {
    const Sandbox box;
    const Palette expected{{255, 255, 255}, {0, 16, 171}, {205, 0, 9}};
    for (const char* const text :
         {"ffffff\n0010ab\ncd0009", "\xEF\xBB\xBF#FFFFFF\r\n\r\n  #0010AB \r\nCD0009\r\n\r\n",
          "GIMP Palette\nName: x\nColumns: 4\n#\n255 255 255\n  0  16 171\tdeep blue\n205 0 9 red\n",
          "\xEF\xBB\xBF\r\ngimp palette\r\nNAME: x\r\n\r\n255\t255\t255\r\n# note\r\n0 16 171\r\n205 0 009"}) {
        box.write("P.GPL", text);
        CHECK(palette(box.path("P.GPL").string()) == expected);
    }
}

TEST_CASE("palette: a bad file is reported with its name and line") {
    const Sandbox box;
    box.write("bad.gpl", "GIMP Palette\n0 0 0\n\n1 2 256\n");
    box.write("bad.hex", "ffffff\r\n00000g\r\n");
    box.write("few.hex", "ffffff\n000000\n");
    box.refused("whorl render --palette bad.gpl", 2, "bad.gpl:4:");
    box.refused("whorl render --palette bad.hex", 2, "bad.hex:2:");
    box.refused("whorl render --palette few.hex", 2, "3 are needed");
    box.refused("whorl render --palette missing.hex", 1, "missing.hex");
    box.refused("whorl render --colours red", 2, "2 colours are needed");
    box.refused("whorl render --colours red,purpel", 2, "'purple'");
}

TEST_CASE("palette: the default one serves 64 players with distinct colours") {
    const Palette classic = palette();
    REQUIRE(classic.size() == 65);
    for (std::size_t i = 0; i < classic.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) CHECK(distance(classic[i], classic[j]) >= 25);
    }
    for (const std::string& name : builtInPaletteNames()) CHECK(palette(name).size() >= 5);
    CHECK(palette(" Okabe-Ito").at(2) == colour("#E69F00"));
}

TEST_CASE("palette: colours and the background reach the picture") {
    const Sandbox box;
    box.ok("whorl render --shells 1 --colors ' RebeccaPurple , #0f8' --background none -o p.png");
    const Png png = box.png("p.png");
    CHECK((png.colour(1, 1) == Colour{0x66, 0x33, 0x99} && png.colour(2, 1) == Colour{0, 255, 0x88} &&
           png.colour(2, 2).alpha == 0));
}

TEST_CASE("palette: Aseprite's four channels, long catalogues and other formats") {
    CHECK(parsePalette("GIMP Palette\nChannels: RGBA\n#\n9 9 9 0 Clear\n1 2 3 255 x\n4 5 6 128\n", "a").colours ==
          Palette{transparent, {1, 2, 3}, {4, 5, 6}});
    std::string catalogue = "GIMP Palette\n";
    for (int i = 0; i < 70'000; ++i) catalogue += "1 2 3 paint\n";
    CHECK(parsePalette(catalogue, "paints").colours.size() == 70'000);
    const Sandbox box;
    for (const std::string& bytes : {std::string("ASEF\0\1", 6), std::string("JASC-PAL\r\n0100\r\n")}) {
        box.write("p.pal", bytes);
        box.refused("whorl render --palette p.pal", 2, "a GIMP .gpl file or a .hex file");
    }
}
