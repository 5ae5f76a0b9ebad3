#include <fmt/format.h>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "query/options/catalogue.hpp"
#include "whorl/game.hpp"

using namespace helpers;

TEST_CASE("usage: bad input gets one clear line and leaves nothing behind") {
    const Sandbox box;
    const std::vector<std::pair<std::string, std::string>> wrong{
        {"render --pieces knight,kinght", "did you mean 'knight'"},
        {"render --pieces 0:0", "goes nowhere"},
        {"render --pieces 101:1", "the most is 100"},
        {"render --pieces knight,", "missing"},
        {"render --pieces $(printf 'king,%.0s' {1..64})king", "from 1 to 64 players"},
        {"render --attacks 011,101,110", "2 rows of 2 digits"},
        {"render --attacks 02,10", "rows of 0 and 1"},
        {"render --cells -5", "negative"},
        {"render --cells 2.5", "whole number"},
        {"render --cells 1e30", "too large"},
        {"render --cells 0", "the least is 1"},
        {"render --cells 9 --shells 1", "--cells and --shells"},
        {"render --cells 9 --cells 1", "cells"},
        {"render -o x.jpg", "write 'x.png'"},
        {"render -o x.gif", "whorl animate"},
        {"render --size 800x600", "--scale K or --fit PIXELS|WxH"},
        {"diagram --fit 800", "--width LENGTH"},
        {"diagram --title --no-legend", "--title needs a value"},
        {"render --pieces rider", "unknown piece 'rider'"},
        {"render --cels 9", "'--cells'"},
        {"render --fit 4k", "3840x2160"},
        {"animate --size 2K", "3840x2160"},
        {"render --threads 0", "--threads"},
        {"render --board hilbert --shells 4000", "double in side"},
        {"render --board hex --pieces pawn-north", "rook, bishop"},
        {"render --board quadrant --window=-9,-9,-1,5", "off this board"},
        {"render --window=1,2,3", "X0,Y0,X1,Y1"},
        {"render --no-skip --window=0,2e7,1,2e7", "10^15"},
        {"render --cells 3e18 --fit 100", "too large"},
        {"render --cells 1e13", "--fit"},
        {"render --scale 2 --fit 100", "--scale and --fit"},
        {"render --rule mex --pieces knight,knight", "one piece"},
        {"render --preset knigts", "three-knights"},
        {"render --preset A379726", "puzzle"},
        {"diagram --width 85", "85mm"},
        {"diagram --mark 500", "outside the frame"},
        {"diagram --font 'No Such Font'", "not installed"},
        {"diagram --cells 1e8 --labels number", "at most"},
        {"diagram --title $'\\xff'", "UTF-8"},
        {"plate", "--panel"},
        {"stats --rule mex", "mex"},
        {"friendly 14 --count-solutions", "at most 13"},
        {"friendly", "N|WxH"},
        {"plies 0", "the least is 1"},
        {"survey --players 9 -o s", "at most"},
        {"survey --shard 0/2 -o s", "I from 1"},
        {"list things", "palettes"},
        {"rendre", "render, diagram"},
    };
    for (const auto& [arguments, words] : wrong) box.refused("whorl " + arguments, 2, words);
    box.refused("whorl render -o nowhere/x.png", 1, "folder does not exist");
    box.refused("whorl render --cells 9e11 --pieces $(printf 'king,%.0s' {1..63})king", 1, "--fit");
    CHECK(box.files().empty());
}

TEST_CASE("usage: names ignore letter case, and lists ignore spaces") {
    const Sandbox box;
    box.ok(
        "whorl render --shells 40 --pieces knight,alfil+wazir --attacks 01,11 --board quadrant -o a.png;"
        "whorl render --shells ' 40' --pieces ' KNIGHT , Elephant + 0:1 ' --attacks '0 1, 1 1' --board Quadrant -o "
        "B.PNG");
    CHECK(box.png("a.png").indices == box.png("B.PNG").indices);
}

TEST_CASE("usage: with no options it draws a million cells to a new file and says where") {
    const Sandbox box;
    CHECK(box.run("whorl render; whorl render; whorl render --quiet").err ==
          "whorl: wrote whorl.png\nwhorl: wrote whorl-2.png\n");
    CHECK((box.png("whorl.png").width == 1000 && box.png("whorl-3.png").height == 1000));
    CHECK(holds(box.run("whorl render --time -o x.png").err, "took"));
}

TEST_CASE("usage: a preset is its game, and options override it") {
    const Sandbox box;
    CHECK(box.ok("whorl render --preset a396656 --shells 3 -o a.png; whorl info a.png") ==
          "whorl render --pieces knight,knight,knight --attacks 010,001,100 --board hex --shells 3 -o a.png\n");
    CHECK(box.ok("whorl render --preset A396656 --pieces king --board square --cells 9 -o a.png; whorl info a.png") ==
          "whorl render --pieces king --board square --cells 9 -o a.png\n");
    for (const whorl::CatalogueEntry& preset : whorl::presets())
        box.ok(fmt::format("whorl list presets | grep -c '^{0} '; whorl stats --preset {0} --cells 99", preset.name));
}

TEST_CASE("usage: help, version and lists") {
    const Sandbox box;
    CHECK(holds(box.ok("whorl --help"), "lowest free cell"));
    CHECK(box.ok("whorl --version").starts_with("whorl "));
    CHECK(holds(box.ok("whorl list pieces"), "alfil, elephant, aspbad"));
    CHECK(holds(box.ok("whorl list palettes"), "tol-muted"));
    CHECK(holds(box.ok("whorl list sequences"), "A278831"));
    CHECK(holds(box.ok("whorl list readings"), "shell-count"));
}

TEST_CASE("usage: a long job shows its progress on a terminal") {
    const Sandbox box;
    if (!box.has("script")) return;
    // Ctrl-C is typed as soon as the bar shows.
    box.run(
        "{ until grep -qs ' left' seen || [ -e ended ]; do sleep 0.05; done; printf '\\3'; } |"
        "script -qfc 'whorl stats --no-skip --cells 1e12; touch ended' seen");
    CHECK(holds(box.read("seen"), " left"));
}

TEST_CASE("usage: spaces separate where ignoring them gives nothing valid") {
    const Sandbox box;
    box.ok(
        R"(whorl diagram --pieces knight,zebra --attacks 01,11 --colours red,navy --names A,B --window=-2,-1,3,4 -o a.png
              whorl diagram --pieces knight,zebra --attacks '01 11' --colours 'red navy' --names 'A B' --window='-2 -1 3 4' -o b.png)");
    CHECK((box.png("a.png").colours == box.png("b.png").colours));
    const auto names = [](const std::string& list) {
        std::string text;
        for (const whorl::Piece& each : whorl::pieces(list)) text += each.name + ';';
        return text;
    };
    CHECK(names("knight knight") == "knight;knight;");
    CHECK(names(" Knight + wazir\t3 : 2 1/-2, night rider") == "knight+wazir;3:2;1/-2;nightrider;");
}

TEST_CASE("usage: compound pieces have their usual names") {
    const Sandbox box;
    CHECK(box.ok("whorl terms --reading owner --count 3000 --pieces "
                 "mann,gnu,alibaba,amazon,chancellor,archbishop,empress,princess") ==
          box.ok("whorl terms --reading owner --count 3000 --pieces "
                 "king,knight+camel,alfil+dabbaba,queen+knight,rook+knight,bishop+knight,rook+knight,bishop+knight"));
    CHECK(box.ok("whorl terms --reading owner --pieces camelrider,Zebra-Rider,knightrider,2:2rider") ==
          box.ok("whorl terms --reading owner --pieces 3:1-rider,3:2-rider,nightrider,2:2-rider"));
}

TEST_CASE("usage: an empty value is a value, and a failure is said once") {
    const Sandbox box;
    CHECK(box.ok("whorl diagram --shells 1 --title= --no-legend -q -o a.svg; whorl info a.svg") ==
          "whorl diagram --shells 1 --title '' --no-legend -o a.svg\n");
    const Outcome failed = box.run("whorl prove --shells 3000");
    CHECK((failed.status == 1 && holds(failed.err, "no proof") && !holds(failed.out, "no proof")));
    CHECK(holds(failed.out, "period 2 from shell 1216 through shell 4111; the first cell to differ is (146, 4112)"));
}

TEST_CASE("usage: advice is given only where it helps") {
    const Sandbox box;
    CHECK(box.run("whorl render --random").err == "whorl: render does not take '--random'\n");
    CHECK(box.run("whorl terms A000045").err.size() < 120);
}

TEST_CASE("usage: terms fit an OEIS entry") {
    const Sandbox box;
    const std::string all = box.ok("whorl terms A392177 --data --count 100 | sed 's/,/, /g'");
    CHECK(box.ok("whorl terms A392177 --data | sed 's/,/, /g'") == all.substr(0, all.rfind(',', 260)) + '\n');
    CHECK(box.ok("whorl terms --board hex") == box.ok("whorl terms A395365"));
    CHECK(box.ok("whorl terms --board hex --offset 7 --count 1") == "7 0\n");
}
