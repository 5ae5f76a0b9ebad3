#include <nlohmann/json.hpp>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "proof/proving.hpp"
#include "query/answers/reports.hpp"

using namespace proving;
using helpers::holds;
using Document = nlohmann::json;

namespace {

Document certificateFor(const Search& search) {
    REQUIRE(search.proved());
    return Document::parse(certificateOf(search.rules, search.formulas, search.fromShell()));
}

/// The seat that a pattern gives a cell, read as docs/proofs.md says; or -1 if it gives none.
int claimed(const Document& pattern, const Board& board, Point point) {
    const Shell period = pattern["period"];
    const Shell shell = board.shellAt(point);
    const Document& bands = pattern["bands"];
    const auto vectorOf = [&](std::size_t i) {
        return Point{bands[i % bands.size()]["vector"][0], bands[i % bands.size()]["vector"][1]};
    };
    for (std::size_t i = 0; i < bands.size(); ++i) {
        const Coordinate across = cross(vectorOf(i), point);
        const Interval cuts{bands[i]["cuts"][0], bands[i]["cuts"][1]};
        if (dot(vectorOf(i), point) <= 0 || across < cuts.begin) continue;
        if (across < cuts.end) {
            const std::string row = bands[i]["cells"][shell % period];
            const Coordinate place = (across - cuts.begin) / period;
            return place < std::ssize(row) ? row[place] - '0' : -1;
        }
        if (!bands[i].contains("wedge") || cross(vectorOf(i + 1), point) >= bands[(i + 1) % bands.size()]["cuts"][0])
            continue;
        const std::string row = bands[i]["wedge"][shell % period];
        return row[(across - cuts.end) / period % row.size()] - '0';
    }
    return -1;
}

/// Whether a pattern claims what the game has, in its first shells and in some far ones.
bool isTrue(const Document& pattern, const Search& search) {
    const Board& board = search.rules.board();
    const Shell from = pattern["from_shell"];
    bool same = true;
    playShells(search.rules, 300, [&](Shell number, const Segment& shell) {
        if (number < from || (number > from + 12 && number < 294)) return true;
        const std::vector<Value> values = valuesOf(shell);
        for (Cell i = 0; i < shell.size && same; ++i)
            same = claimed(pattern, board, board.pointAt(shell.first + i)) == values[i];
        return same;
    });
    return same;
}

/// With each number one more or less, or with one cell changed.
std::vector<Document> mutantsOf(const Document& pattern, int seats) {
    std::vector<Document> mutants;
    const Document flat = pattern.flatten();
    for (const auto& [path, value] : flat.items()) {
        const auto add = [&, at = Document::json_pointer(path)](const Document& changed) {
            mutants.emplace_back(pattern)[at] = changed;
        };
        if (value.is_number() && path != "/period") {
            for (const int by : {-1, 1}) add(value.get<int>() + by);
        }
        for (std::size_t i = 0; value.is_string() && i < value.get<std::string>().size(); i += 7) {
            std::string row = value;
            row[i] = static_cast<char>('0' + (row[i] - '0' + 1) % (seats + 1));
            add(row);
        }
    }
    return mutants;
}

}  // namespace

TEST_CASE("checker: two knights settle from shell 4111, and not from 1216") {
    const helpers::Sandbox box;
    const Search search(Game{}, 5000);
    const Document certificate = certificateFor(search);
    box.write("true.json", certificate.dump());
    const std::string said = box.ok("whorl-check true.json");
    CHECK(holds(said, "square board"));
    CHECK(holds(said, "seat 2 of player 2 attacking seats [1] by [[-2,-1],[-2,1],[-1,-2]"));
    CHECK(holds(said, "From shell 4111 on, for ever"));
    CHECK(holds(said, "The share of player 2 tends to 1/2."));

    const auto refused = [&](const std::string& words, const std::function<void(Document&)>& change) {
        Document patterns = certificate["patterns"];
        change(patterns);
        box.write("false.json",
                  certificate.patch({{{"op", "replace"}, {"path", "/patterns"}, {"value", patterns}}}).dump());
        box.refused("whorl-check false.json", 1, words);
    };
    const std::size_t last = certificate["patterns"].size() - 1;
    refused("breaks the rules", [&](Document& patterns) {
        patterns.erase(last);
        patterns.back()["end_shell"] = nullptr;
    });
    refused("breaks the rules", [&](Document& patterns) {
        patterns = Document::array({patterns[last - 1]});
        patterns[0].update({{"from_shell", 1216}, {"end_shell", nullptr}});
    });
    refused("differs from the play in shell 1216", [&](Document& patterns) {
        patterns.erase(last - 1);
        patterns.back()["from_shell"] = 1216;
    });
    refused("differs from the play in shell 4110", [&](Document& patterns) { patterns.back()["from_shell"] = 4110; });
    refused("differs from the play in shell 4112", [&](Document& patterns) { patterns[last - 1]["end_shell"] = 4111; });
    refused("no pattern is claimed for ever", [&](Document& patterns) { patterns.erase(last); });
}

TEST_CASE("checker: a change is refused if it alters the colouring") {
    const helpers::Sandbox box;
    for (const BoardKind board : {BoardKind::square, BoardKind::quadrant, BoardKind::hex, BoardKind::antidiagonal}) {
        const Search search(gameOf("knight,ferz", board), 150);
        Document certificate = certificateFor(search);
        const Document pattern = certificate["patterns"].back();
        REQUIRE(isTrue(pattern, search));
        const std::vector<Document> mutants = mutantsOf(pattern, 2);
        for (std::size_t i = 0; i < mutants.size(); ++i) {
            certificate["patterns"] = Document::array({mutants[i]});
            box.write(fmt::format("{}.json", i), certificate.dump());
        }
        const std::string accepted = box.ok(R"(for file in *.json; do
            status=0; whorl-check $file >/dev/null 2>&1 || status=$?
            case $status in 0) basename $file .json;; 1) ;; *) exit 1;; esac; done; rm *.json)");
        const std::vector<std::string> numbers = split(trimmed(accepted), '\n');
        REQUIRE(!accepted.empty());  // a later first shell is still true
        for (const std::string& number : numbers) {
            INFO(Document::diff(pattern, mutants.at(std::stoi(number))));
            CHECK(isTrue(mutants.at(std::stoi(number)), search));
        }
    }
}

TEST_CASE("checker: a pattern of another game is refused") {
    const helpers::Sandbox box;
    const Document certificate = certificateFor(Search(gameOf("knight,ferz"), 150));
    const auto refused = [&](const std::string& path, const Document& value, const std::string& words) {
        Document changed = certificate;
        changed[Document::json_pointer(path)] = value;
        box.write("false.json", changed.dump());
        box.refused("whorl-check false.json", 1, words);
    };
    refused("/game/seats/1/attacks", Document::array({1, 2}), "differs from the play");
    refused("/game/seats/0/leaps/0/0", -1, "differs from the play");
    refused("/game/holes", Document::parse("[[0, 0]]"), "differs from the play");
    refused("/game/holes", Document::parse("[[5000, 0]]"), "too near");
    refused("/game/put", Document::parse(R"([{"at": [0, 90000], "seat": 1}])"), "too near");
    refused("/game/board", "hilbert", "not verified");
    refused("/version", 2, "version 1");
    refused("/patterns/0/period", 2.5, "out of range");
    refused("/patterns/0/from_shell", 1e30, "out of range");
    box.write("cut.json", certificate.dump().substr(0, 200));
    box.refused("whorl-check cut.json", 1, "not verified");
    box.refused("whorl-check missing.json", 1, "cannot be read");
    box.refused("whorl-check", 2, "usage");
}
