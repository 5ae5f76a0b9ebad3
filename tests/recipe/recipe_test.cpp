#include <fmt/format.h>
#include <zlib.h>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "query/options/job.hpp"
#include "query/options/recipe_text.hpp"
#include "whorl/error.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("recipe: info gives the command and the gallery entry that make the same bytes") {
    const std::string text = R"('it'\''s $HOME; 50% "é" \ -- whorl-recipe:9:!')";
    const std::vector<std::pair<std::string, std::string>> pictures{
        {"render --preset A396656 --cells 1e3 --scale 3 --outline-shells 2,5 --outline-colour teal --dpi 72 --compress "
         "best",
         "png"},
        {"render --window=-5,-5,20,9 --fit 64x40 --zoom 1.5 --colour-by turn --palette ../p.hex", "png"},
        {"render --pieces=-1/2+rook,king --turns 9 --palette ../p.hex --background none", "png"},
        {fmt::format(
             "diagram --mark 3 --mark=-1,2 --box=-2,-2,0,0:{0} --title {0} --names a,b --path --no-legend --width 3in",
             text),
         "pdf svg eps png"},
        {fmt::format("plate --panel 'shells=2;palette=../p.hex' --panel 'friendly;grid=4' --panel window=0,0,1,1 "
                     "--box-windows --title {}",
                     text),
         "pdf eps"},
        {"stats --shells 90", "svg"},
        {"friendly 6x9 --proof --numbers", "pdf"},
        {"plies 6", "png"},
        {"animate --shells 3 --length 0.3 --fps 10 --size 30", "png"},
    };
    for (const auto& [arguments, formats] : pictures) {
        const Sandbox box;
        box.write("p.hex", "fffff0\n102030\na0b0c0\n");
        box.ok(fmt::format(R"sh(mkdir first again
            for f in {1}; do
                (cd first; whorl {0} -o my-figure.$f)
                ! grep -qe p.hex -e "$PWD" first/my-figure.$f || exit 1
                (cd again; eval "$(whorl info ../first/my-figure.$f)"; cmp my-figure.$f ../first/my-figure.$f)
                (echo 'version = 1'; whorl info --toml first/my-figure.$f) > g.toml
                whorl gallery g.toml -o site; cmp site/my-figure.$f first/my-figure.$f
            done)sh",
                           arguments, formats));
    }
}

TEST_CASE("recipe: format 1 keeps its meaning") {
    CHECK(recipeIn("...whorl-recipe:1:diagram;mark=3;mark=-1,2;shells=2;title=A%20b%3B!...") ==
          Recipe{"diagram", {{"mark", "3"}, {"mark", "-1,2"}, {"shells", "2"}, {"title", "A b;"}}});
}

TEST_CASE("recipe: one from a file is checked like any other input") {
    for (const char* const bytes : {"", "whorl-recipe:1:render", "whorl-recipe:2:render!", "whorl-recipe:1:rm!",
                                    "whorl-recipe:1:render;output=x!", "whorl-recipe:1:render;cells=1%3Breboot!",
                                    "whorl-recipe:1:render;palette=/etc/passwd!", "whorl-recipe:1:diagram;title=%1B!",
                                    "whorl-recipe:1:plate;panel=palette%3Dx.gpl!", "whorl-recipe:1:plate;panel=plate!",
                                    "whorl-recipe:1:render;cells=1;cells=2!", "whorl-recipe:!"}) {
        INFO(bytes);
        CHECK_THROWS_AS(recipeIn(bytes), Error);
    }
    const Sandbox box;
    box.refused("echo hello > x.png; whorl info x.png", 1, "no whorl recipe");
    box.refused("whorl info missing.png", 1, "cannot read");
    CHECK(box.ok("whorl render --cells 4 -o './-a b.png'; whorl info './-a b.png'") ==
          "whorl render --cells 4 -o ./'-a b.png'\n");
}

TEST_CASE("animate: another program reads the frames, and they are the still pictures") {
    const Sandbox box;
    if (!box.has("ffmpeg pngcheck")) return;
    for (const char* const options :
         {"--shells 2", "--motion zoom --cells 1e5", "--motion zoom --board hex --shells 30"}) {
        box.ok(fmt::format(R"sh(whorl animate {} --length 1 --fps 12 --size 50 -o a.png --frames frames; pngcheck a.png
            rm -rf read; mkdir read; ffmpeg -v error -f apng -i a.png -vsync 0 read/%d.png; eval "$(whorl info frames/frame-0007.png)")sh",
                           options));
        CHECK(box.ok("ls read | grep -c .") == "12\n");
        for (const int frame : {1, 7, 12})
            CHECK((box.png(fmt::format("read/{}.png", frame)).colours ==
                   box.png(fmt::format("frames/frame-{:04}.png", frame)).colours));
        CHECK((box.png("frame-0007.png").colours == box.png("read/7.png").colours));
        CHECK((box.png("read/1.png").colours != box.png("read/7.png").colours));
    }
    box.ok(
        "whorl animate --shells 9 --length 0.5 --fps 8 --size 38 --frames frames; whorl render --shells 9 --fit 38 -o "
        "last.png");
    CHECK(box.ok("ls frames | grep -c .") == "4\n");
    CHECK((box.png("frames/frame-0004.png").colours == box.png("last.png").colours));
}

TEST_CASE("recipe: it is found after another program has compressed, escaped or moved it") {
    const Sandbox box;
    const std::string comment = "whorl-recipe:1:render;cells=4!";
    std::string packed(100, '\0');
    uLongf size = packed.size();
    REQUIRE(compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(comment.data()),
                     comment.size()) == Z_OK);
    packed.resize(size);
    const auto chunk = [](const std::string& type, const std::string& data) {
        std::string length;
        for (const int shift : {24, 16, 8, 0}) length += static_cast<char>(data.size() >> shift);
        return length + type + data + "crc.";
    };
    using namespace std::string_literals;
    const std::string padding(3'000'000, ' ');
    const std::string png = "\x89PNG\r\n\x1A\n" + chunk("IDAT", padding) + chunk("tEXt", "Software\0x"s);
    const std::vector<std::string> files{
        png + chunk("tEXt", "Comment\0"s + comment), png + chunk("zTXt", "Comment\0\0"s + packed),
        png + chunk("iTXt", "Comment\0\1\0en\0\0"s + packed), "<svg>" + padding + comment,
        "%PDF-1.4 /Keywords (whorl\\055recipe\\0721\\072render\\073cel\\\nls\\0754\\041)"s + padding};
    for (const std::string& bytes : files) {
        box.write("x", bytes);
        CHECK(readRecipe(box.path("x")) == Recipe{"render", {{"cells", "4"}}});
    }
    if (!box.has("qpdf gs gzip")) return;
    CHECK(box.ok(R"(whorl diagram --shells 1 -o a.pdf; qpdf --object-streams=generate a.pdf b.pdf
                    gs -q -sDEVICE=pdfwrite -o c.pdf a.pdf; whorl diagram --shells 1 -o a.svg; gzip < a.svg > d.svgz
                    grep -c whorl-recipe b.pdf || for f in b.pdf c.pdf d.svgz; do whorl info $f | cut -d' ' -f2-4; done)") ==
          "0\ndiagram --shells 1\ndiagram --shells 1\ndiagram --shells 1\n");
}

TEST_CASE("recipe: a stored size of 4k keeps its meaning") {
    CHECK(standalone(recipeIn("whorl-recipe:1:render;fit=4k!")) == Recipe{"render", {{"fit", "4000"}}});
}
