#include "render/tiles/viewer.hpp"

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

/// Points at the middle of the view, zooms out with the button, and reports what the page then says.
constexpr std::string_view driver = R"(<script>
const until = async (done) => { while (!done()) await new Promise((resume) => setTimeout(resume, 20)); };
(async () => {
  await until(() => element("command").value && viewer.world.getItemAt(0).getFullyLoaded());
  const box = element("board").getBoundingClientRect();
  const middle = { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
  element("board").dispatchEvent(new PointerEvent("pointermove", middle));
  await until(() => !element("cell").textContent.endsWith("\u2026"));
  element("out").click();
  await until(() => location.hash.endsWith("width=40"));
  console.log(`seen|${element("cell").textContent}|${location.hash}|${element("command").value}|`);

})();
</script>)";

}  // namespace

TEST_CASE("tiles: the page names the cell under the pointer, keeps its address and offers the window") {
    const Sandbox box;
    if (!box.has("chromium")) return;
    if (!hasViewer()) {
        REQUIRE(std::getenv("CI") == nullptr);
        std::cout << "skipped: OpenSeadragon is not installed\n";
        return;
    }
    for (const BoardKind board : allBoards) {
        const std::string name = boardNames().at(static_cast<std::size_t>(board));
        box.ok(fmt::format("whorl render --board {} --cells 2^20 --names 'A</script>,B' --tiles -o 'my #1.dzi'", name));
        box.write("driven.html", box.read("my #1.html").append(driver));
        const Cell cell = 654'321;
        const Point point = reference::pointOf(board, cell);
        const std::string centre = fmt::format("#x={}&y={}", boardOf(board).column(point), point.y);
        box.ok(fmt::format(
            R"sh(touch log; timeout 60 {} --enable-logging=stderr "file://$PWD/driven.html{}&width=20" >log 2>&1 &
                                for i in $(seq 600); do grep -q 'seen|' log && break; sleep 0.1; done; kill $! || true; wait; mv log seen)sh",
            box.chromium(), centre));
        const std::vector<std::string> seen = split(box.ok("grep -o 'seen|.*|' seen"), '|');
        const int owner = simulate({.board = board}, Frame::cells(cell + 1)).at(point).value_or(-1);
        CHECK(seen.at(1) == fmt::format("({}, {}) \u00b7 shell {} \u00b7 cell {} \u00b7 {}", point.x, point.y,
                                        boardOf(board).shellOf(cell), cell,
                                        std::array{"Empty", "A</script>", "B"}.at(owner)));
        CHECK(seen.at(2) == centre + "&width=40");
        CHECK(holds(seen.at(3), fmt::format("--window={},", boardOf(board).column(point) - 20)));
        box.ok(seen.at(3));
    }
}
