#include "batch/tiles/viewer.hpp"

#include <fmt/format.h>

#include <iostream>

#include "core/board/board.hpp"
#include "core/support/text.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

namespace {

/// Runs a script in a page, once it has opened. Returns what the script gives to report().
std::vector<std::string> drive(const Sandbox& box, const std::string& page, const std::string& address,
                               std::string_view script) {
    box.write("driven.html", box.read(page) + R"(<script>
const until = async (done) => { while (!done()) await new Promise((resume) => setTimeout(resume, 20)); };
const report = (...parts) => console.log(`seen|${parts.join("|")}|`);
const pointAt = async (right, down) => {
  const box = element("board").getBoundingClientRect();
  const cell = box.width / boardView.view("shown").width;
  const at = { clientX: box.left + box.width / 2 + right * cell, clientY: box.top + box.height / 2 + down * cell };
  element("board").dispatchEvent(new PointerEvent("pointermove", at));
  await until(() => !element("cell").textContent.endsWith("\u2026"));
  return element("cell").textContent;
};
until(() => element("command").value).then(async () => {)" +
                                 std::string(script) + "});</script>");
    box.ok(fmt::format(R"sh(touch log; timeout 60 {} --enable-logging=stderr "file://$PWD/driven.html{}" >log 2>&1 &
        for i in $(seq 600); do grep -q 'seen|' log && break; sleep 0.1; done; kill $! || true; wait; mv log seen)sh",
                       box.chromium(), address));
    return split(box.ok("grep -o 'seen|.*|' seen"), '|');
}

bool canDrive(const Sandbox& box) {
    if (hasViewer()) return box.has("chromium");
    REQUIRE(std::getenv("CI") == nullptr);
    std::cout << "skipped: OpenSeadragon is not installed\n";
    return false;
}

}  // namespace

TEST_CASE("tiles: the page names the cell under the pointer, keeps its address and offers the window") {
    const Sandbox box;
    if (!canDrive(box)) return;
    for (std::size_t kind = 0; kind < boardNames().size(); ++kind) {
        const BoardKind board = static_cast<BoardKind>(kind);
        const bool hex = board == BoardKind::hex;
        box.ok(fmt::format("whorl render --board {} --cells 2^20 --names 'A</script>,B' --tiles -o 'my #1.dzi'",
                           boardNames()[kind]));
        const Point centre = boardOf(board).pointAt(654'321);
        const std::string address = fmt::format("#x={}&y={}", centre.x, centre.y);
        // F and R must change nothing. The command is copied while the view is still zooming out.
        const std::vector<std::string> seen = drive(box, "my #1.html", address + "&width=20", R"(
            for (const keyCode of [70, 82]) boardView.viewer.canvas.dispatchEvent(new KeyboardEvent("keydown", { keyCode }));
            const cell = await pointAt(2.6, -2.6);
            let copied = "";
            navigator.clipboard.writeText = async (text) => { copied = text; };
            element("out").click();
            await boardView.copyCommand();
            await until(() => location.hash.endsWith("width=40"));
            const { viewport } = boardView.viewer;
            report(cell, location.hash, copied, element("copy").textContent, [viewport.getFlip(), viewport.getRotation()],
                   element("problem").hidden);)");
        const Point point = centre + Point{hex ? 1 : 3, 3};
        const Cell cell = boardOf(board).cellAt(point);
        const int owner = Simulation(Game{.board = board}).grid(Frame::cells(cell + 1)).at(point).value_or(-1);
        CHECK(seen.at(1) == fmt::format("({}, {}){} \u00b7 shell {} \u00b7 cell {} \u00b7 {}", point.x, point.y,
                                        hex ? fmt::format(", column {}", boardOf(board).column(point)) : "",
                                        boardOf(board).shellOf(cell), cell,
                                        std::array{"Empty", "A</script>", "B"}.at(owner)));
        CHECK(seen.at(2) == address + "&width=40");
        CHECK(holds(seen.at(3), fmt::format("--window={},", boardOf(board).column(centre) - 20)));
        box.ok(seen.at(3));
        CHECK((seen.at(4) == "Copied" && seen.at(5) == "false,0" && seen.at(6) == "true"));
    }
}

TEST_CASE("tiles: the page draws hexagons where they lie") {
    const Sandbox box;
    if (!canDrive(box)) return;
    box.ok("whorl render --board hex --shells 30 --colours '#010000,#020000' --background '#000000' --tiles -o z.dzi");
    const std::vector<std::string> seen = drive(box, "z.html", "#x=-3&y=5&width=24", R"(
        await pointAt(0, 0);
        drawHexagons();
        const canvas = element("hexagons");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const scale = canvas.width / 24;
        const owners = [];
        // Just inside the top corner of each hexagon, which a square would not reach.
        for (let y = -2; y <= 2; ++y) {
          for (let x = -4; x <= 4; ++x) {
            const down = Math.floor(canvas.height / 2 - (y * Math.sqrt(0.75) + 0.51) * scale);
            owners.push(data[4 * (down * canvas.width + Math.floor(canvas.width / 2 + (x + y / 2) * scale))]);
          }
        }
        report(owners.join(""));)");
    const ColourGrid grid = Simulation(Game{.board = BoardKind::hex}).grid(Frame::shells(30));
    std::string owners;
    for (Coordinate y = 3; y <= 7; ++y) {
        for (Coordinate x = -7; x <= 1; ++x) owners += std::to_string(grid.at({x, y}).value_or(-1));
    }
    CHECK(seen.at(1) == owners);
}

TEST_CASE("tiles: the page says so if its tiles are missing") {
    const Sandbox box;
    if (!canDrive(box)) return;
    box.ok("whorl render --shells 30 --tiles -o z.dzi; mv z_files elsewhere");
    const std::vector<std::string> seen = drive(box, "z.html", "", R"(
        await until(() => !element("problem").hidden);
        report(element("problem").textContent, await pointAt(0, 0));)");
    CHECK(holds(seen.at(1), "Keep the folder z_files beside this page"));
    CHECK(holds(seen.at(2), "its tile is missing"));
}

TEST_CASE("tiles: the page's command keeps the colours of mex values") {
    const Sandbox box;
    if (!canDrive(box)) return;
    box.ok("r() { whorl render --rule mex --pieces queen --shells 60 $*; }; r --tiles -o z.dzi; r -o full.png");
    box.ok(drive(box, "z.html", "#x=0&y=0&width=8.5", R"(report(element("command").value);)").at(1));
    const Png view = box.png("view.png");
    const Png full = box.png("full.png");
    CHECK(view.colour(view.width / 2 + view.width / 9, view.height / 2) == full.colour(61, 60));
    CHECK(full.colour(61, 60) != full.colour(60, 60));
}
