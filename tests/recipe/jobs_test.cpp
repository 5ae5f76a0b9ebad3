#include <set>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "query/options/options.hpp"
#include "query/options/recipe_text.hpp"
#include "whorl/whorl.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("jobs: every option is written as it was read") {
    std::set<std::string> seen{"preset"};
    for (
        const char* const text :
        {"render;pieces=knight,3:2-rider;attacks=01,11;board=hex;cells=1000;turns=5;colour-by=record;palette=okabe-ito;"
         "outline-every=3;outline-shells=1,2;outline-colour=#ff0000;fit=30x20;zoom=1.5;dpi=90;compress=best",
         "render;rule=mex;pieces=king;shells=4;scale=3;largest-value=9", "render;window=-1,-2,3,4;tiles=true",
         "diagram;pieces=knight,zebra,camel;teams=1,2,1;spirals=east,north-cw,west;number-from=1;put=7:2;put=3,3:1;"
         "hole=1;"
         "shells=4;colours=#102030,#405060;background=none;names=A,B;outline-every=0;style=filled;labels=turn;mark=3:x;"
         "box=0,0,1,1:y;arrow=0,0,2,2:z;label=1,1:w;annotation-colour=#00ff00;cell-grid=true;path=true;axes=false;"
         "width=240pt;margin=12pt;text-size=9;title=T;legend=false;font=serif",
         "animate;motion=zoom;length=2.5;fps=10;size=100;follow=false;title=T",
         "plate;panel=plies%3Bply%3D4;panel=diagram%3Bshells%3D2;columns=1;box-windows=true;paper=300ptx400pt",
         "friendly;grid=4x5;proof=true;numbers=true", "friendly;grid=4x4;need=3", "plies;ply=1"}) {
        const Recipe recipe = decodeRecipe(text);
        CHECK(encodeRecipe(recipeOf(readJob(recipe))) == encodeRecipe(recipe));
        for (const auto& [name, value] : recipe.options) seen.insert(name);
    }
    for (const OptionGroup& group : optionGroups()) {
        for (const Option& option : group.options) CHECK(seen.contains(std::string(option.name)));
    }
}

TEST_CASE("jobs: a typed job draws what the program does, to a file or to memory") {
    const Sandbox box;
    const Subject zebras{Game{pieces("knight,zebra")}, Frame::shells(3)};
    const Plate plate{{Diagram{zebras}, SharePlot{zebras}}};
    draw(plate, box.path("typed.pdf"));
    box.ok("whorl info typed.pdf | sed s/typed/again/ | sh && cmp typed.pdf again.pdf");
    CHECK(drawToMemory(plate, Format::pdf) == box.read("typed.pdf"));
    box.ok("whorl render --pieces knight,zebra --shells 3 --fit 50 -o fit.png");
    CHECK(drawToMemory(Render{.subject = zebras, .fit = Fit{{50, 50}}}, Format::png) == box.read("fit.png"));
    draw({"diagram", {{"shells", "1"}}}, box.path("spelt.txt"));
    CHECK(drawToMemory(Diagram{{.frame = Frame::shells(1)}}, Format::txt) == box.read("spelt.txt"));
    const Piece custom{"my piece", {{{1, 2}, false, true}, {{1, 1}}}};
    CHECK(recipeOf(Render{{Game{{custom}}}}).options.find("pieces")->second == "1/2-rider+1:1");
    CHECK(preset("A396330").attacks == attackMatrix("010,001,100"));
    CHECK((cellOf(BoardKind::square, Point{-1, 1}) == 4 && pointOf(BoardKind::antidiagonal, Cell{4}) == Point{1, 1}));
}

TEST_CASE("jobs: a faulty job is refused in the library's words") {
    for (const Job& job :
         std::vector<Job>{Render{.scale = 0}, Render{.zoom = 2}, Render{{.frame = Frame::cells(10'000'000'000'000)}},
                          Render{{.names = {"A"}}}, Plate{{}}, Plate{{Render{}}}, Animation{.seconds = -1},
                          Diagram{.page = {.width = 1}}, Diagram{.style = {.marks = {{Cell{999}}}}}}) {
        INFO(job.index());
        std::string message;
        try {
            drawToMemory(job, Format::png);
        } catch (const UsageError& error) {
            message = error.what();
        }
        CHECK((!message.empty() && !holds(message, "--")));
    }
}
