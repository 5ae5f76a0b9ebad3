#include <fmt/format.h>

#include <algorithm>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "whorl/whorl.hpp"

using namespace helpers;

TEST_CASE("video: an MP4 and a GIF hold the frames, and then the pause") {
    const Sandbox box;
    if (!box.has("ffmpeg ffprobe")) return;
    const std::string animate = "whorl animate --shells 2 --size 85 --length 1 --fps 10";
    box.ok(animate + " --frames f");
    for (const auto& [format, shape, tolerance] : {std::tuple{"mp4", "86,86,25\n", 12}, {"gif", "85,85,25\n", 0}}) {
        box.write("name", fmt::format("-a: $(b)'%d.{}", format));
        CHECK(box.ok(fmt::format(R"sh({0} -o "./$(cat name)"; mv -- "$(cat name)" v.{1}
            ffmpeg -v error -y -i v.{1} -pix_fmt rgb24 read-%d.png
            ffprobe -v error -count_frames -show_entries stream=width,height,nb_read_frames -of csv=p=0 v.{1})sh",
                                 animate, format)) == shape);
        for (const int frame : {3, 10}) {
            const Png read = box.png(fmt::format("read-{}.png", frame));
            const Png drawn = box.png(fmt::format("f/frame-{:04}.png", frame));
            for (int cell = 0; cell < 25; ++cell) {
                const int x = 8 + cell % 5 * 17;
                const int y = 8 + cell / 5 * 17;
                CHECK(distance(read.colour(x, y), drawn.colour(x, y)) <= tolerance);
            }
        }
    }
    CHECK(box.ok("whorl info v.mp4") == "whorl animate --shells 2 --length 1 --fps 10 --size 85 -o v.mp4\n");
}

TEST_CASE("video: an ffmpeg that is missing or fails gets one line and leaves no file") {
    const Sandbox box;
    box.write("x.mp4", "earlier");
    box.refused("w=$(command -v whorl); PATH=$PWD $w animate --cells 1e14 -o x.mp4", 1, "needs ffmpeg");
    for (const std::string reads : {"true", "cat > /dev/null"}) {
        box.write("ffmpeg", fmt::format("#!/bin/sh\n{}; echo noise; echo no encoder >&2; exit 3\n", reads));
        box.refused("chmod +x ffmpeg; PATH=$PWD:$PATH whorl animate --length 0.2 -o x.mp4", 1,
                    "ffmpeg failed: 'no encoder'");
    }
    CHECK(box.read("x.mp4") == "earlier");
    CHECK(box.files() == std::vector<std::string>{"ffmpeg", "x.mp4"});
}

TEST_CASE("video: an MP4 is H.264 with its colours named, and holds a recipe of any length") {
    const Sandbox box;
    if (!box.has("ffmpeg ffprobe")) return;
    whorl::Game game;
    for (whorl::Cell cell = 1000; cell < 16'000; ++cell) game.holes.emplace_back(cell);
    const whorl::Animation job{
        .subject = {game, whorl::Frame::shells(2)}, .seconds = 0.1, .size = {{64, 64}}, .title = "a=b;#\\"};
    whorl::draw(job, box.path("v.mp4"));
    CHECK((whorl::readRecipe(box.path("v.mp4")) == whorl::recipeOf(job)));
    CHECK(box.ok("ffprobe -v error -show_entries stream=codec_name,color_space,color_transfer,color_primaries -of "
                 "csv=p=0 v.mp4") == "h264,bt709,iec61966-2-1,bt709\n");

    const auto withEncoder = [&](const std::string& name) {
        box.write("ffmpeg",
                  fmt::format("#!/bin/sh\n[ $2 = -encoders ] && exec echo V..... {}\necho \"$@\" > arguments; exit 1\n",
                              name));
        return "chmod +x ffmpeg; PATH=$PWD:$PATH whorl animate --length 0.2 -o x.mp4";
    };
    box.refused(withEncoder("mpeg4"), 1, "no H.264 encoder");
    box.refused(withEncoder("libopenh264"), 1, "ffmpeg failed");
    CHECK(holds(box.read("arguments"), "-c:v libopenh264 -b:v"));
}

TEST_CASE("animate: the camera starts close, and never cuts off a piece") {
    const Sandbox box;
    const auto inked = [](const Png& png) {
        return std::ranges::count_if(png.colours, [](whorl::Colour pixel) { return pixel.green < 128; });
    };
    box.ok("a='whorl animate --size 150 --length 0.5'; $a --frames near; $a --no-follow --frames far");
    CHECK(inked(box.png("far/frame-0001.png")) == 4);
    CHECK(inked(box.png("near/frame-0001.png")) > 200);
    CHECK((box.png("near/frame-0010.png").colours == box.png("far/frame-0010.png").colours));
    for (const char* const game : {"--pieces knight,wazir", "--pieces king --size 200x100", "--board hex"}) {
        box.ok(fmt::format("whorl animate {} --length 1 --frames f", game));
        for (const int frame : {1, 3, 6}) {
            const Png png = box.png(fmt::format("f/frame-{:04}.png", frame));
            std::int64_t atEdge = 0;
            for (std::int64_t x = 0; x < png.width; ++x)
                atEdge += std::min(png.colour(x, 0).green, png.colour(x, png.height - 1).green) < 128 ? 1 : 0;
            CHECK((atEdge == 0 && inked(png) > 0));
        }
    }
}

TEST_CASE("animate: a distant window starts when play comes near it") {
    const Sandbox box;
    box.ok(
        "whorl animate --window=3000,0,3049,49 --size 50 --length 0.5 --frames f; whorl render --window=3000,0,3049,49 "
        "-o w.png");
    CHECK(std::ranges::count(box.png("f/frame-0001.png").colours, whorl::Colour{255, 255, 255}) < 2450);
    CHECK((box.png("f/frame-0005.png").colours != box.png("w.png").colours));
    CHECK((box.png("f/frame-0010.png").colours == box.png("w.png").colours));
}

TEST_CASE("animate: a title stands above the board") {
    const Sandbox box;
    box.ok(
        R"(a='whorl animate --length 0.1'; $a --size 150 --frames plain; $a --size 150 --title Knights --frames titled
              $a --size 320x180 --title Knights -o wide.png)");
    const Png plain = box.png("plain/frame-0002.png");
    const Png titled = box.png("titled/frame-0002.png");
    REQUIRE(titled.height > plain.height);
    const auto board = titled.colours.end() - std::ssize(plain.colours);
    CHECK(std::equal(board, titled.colours.end(), plain.colours.begin()));
    CHECK(std::any_of(titled.colours.begin(), board, [](whorl::Colour pixel) { return pixel.green < 128; }));
    CHECK((box.png("wide.png").width == 320 && box.png("wide.png").height == 180));
}
