#include "cli/command.hpp"

namespace whorl::cli {
namespace {

Option own(std::string_view name, std::string_view argument, std::string_view help) {
    return {name, argument, help, argument.empty() ? Option::Kind::toggle : Option::Kind::value};
}

Option operand(std::string_view name, std::string_view argument, std::string_view help) {
    return {name, argument, help, Option::Kind::positional};
}

}  // namespace

const std::vector<Command>& commands() {
    // clang-format off
    static const std::vector<Command> all{
        {"render", "Draw a game as a PNG, an overview or deep-zoom tiles",
         "whorl render --cells 64e6 -o knights.png\n"
         "whorl render --pieces knight,zebra --shells 2000 --palette okabe-ito -o zebra.png\n"
         "whorl render --cells 1e18 --fit 2000 -o overview.png\n"
         "whorl render --window=-300,9700,300,10300 --scale 2 -o band.png",
         {own("output", "FILE", "A .png file, the indices as .npy or .csv, or with --tiles a .dzi file")}, runDraw},
        {"diagram", "Draw a labelled figure for print",
         "whorl diagram --shells 5 -o sloane.pdf\n"
         "whorl diagram --shells 8 --style filled -o shells.svg\n"
         "whorl diagram --shells 3 --turns 9 --width 85mm -o step.pdf",
         {own("output", "FILE", "A .pdf, .svg, .eps, .png or .txt file")}, runDraw},
        {"plate", "Set several diagrams in a grid with one legend",
         "whorl plate --panel 'shells=3;pieces=king,king' --panel 'shells=3;pieces=rook,rook' -o plate.pdf",
         {own("output", "FILE", "A .pdf, .svg, .eps or .png file")}, runDraw},
        {"animate", "Make an animated PNG or a video",
         "whorl animate --shells 20 --length 3 -o filling.png\n"
         "whorl animate --motion zoom --length 3 --frames frames",
         {own("output", "FILE", "A .png file, or through ffmpeg an .mp4 or .gif file"),
          own("frames", "DIR", "Write numbered frames there instead")}, runAnimate},
        {"terms", "Print a sequence as OEIS b-file lines",
         "whorl terms A392177 --count 20\n"
         "whorl terms --pieces knight,zebra --reading cells --player 2 --count 1e4 -o b.txt",
         {operand("sequence", "A-NUMBER", "A sequence from 'whorl list sequences'"),
          own("count", "N", "How many terms; default 100"),
          own("from", "N", "Start with term N, and leave out those before it"),
          own("reading", "NAME", "How to read the game; 'whorl list readings' shows the ways"),
          own("player", "P", "Whose cells or counts; default 1"),
          own("value", "V", "Under the mex rule, list the cells that have this value"),
          own("values-from", "0|1", "Under the mex rule, what the least value is called; default 0"),
          own("offset", "K", "The index of the first term"),
          own("data", "", "One comma-separated line, as in an entry's data"),
          own("output", "FILE", "Write there, not to standard output")}, runTerms},
        {"stats", "Count each player's cells, and say what is proved of the pattern",
         "whorl stats --cells 1e9\n"
         "whorl stats --shells 6000 -o shares.pdf",
         {own("json", "", "As JSON"), own("csv", "", "As CSV, one line per shell"),
          own("output", "FILE", "A .txt, .json or .csv file, or a plot as .pdf, .svg, .eps or .png")}, runStats},
        {"prove", "Prove that a game settles, and state its wedges and bands",
         "whorl prove --pieces knight,ferz\n"
         "whorl prove -o certificate.json\n"
         "whorl prove -o theorem.pdf",
         {own("json", "", "The theorem as JSON"),
          own("output", "FILE", "Also write the certificate as .json, or the figure as .pdf, .svg, .eps, .png or .tex")},
         runProve},
        {"cell", "Say who holds one cell, however far out",
         "whorl cell 10^18\n"
         "whorl cell -3,7 --pieces knight,zebra --json",
         {operand("place", "N|X,Y", "Its number or its coordinates"), own("json", "", "As JSON")}, runCell},
        {"gallery", "Build every figure of a gallery file, with a web page and LaTeX",
         "whorl gallery gallery/gallery.toml -o site",
         {operand("file", "FILE.toml", "The gallery"), own("output", "DIR", "The folder to fill"),
          own("only", "NAME", "Build just that figure")}, runGallery},
        {"survey", "Play every army from a set of pieces and rank the pictures",
         "whorl survey --pieces knight,zebra,camel --players 2 -o survey",
         {own("pieces", "LIST", "The pieces to choose from; default the eight shortest leapers"),
          own("players", "N", "Default 2"),
          own("all-attacks", "", "Try every attack matrix too"),
          own("sample", "N", "Play only so many games, drawn at random"),
          own("seed", "S", "Picks the sample; default 1"),
          own("games", "FILE", "Play the games in this file instead, one on each line"),
          own("board", "NAME", "square (default), quadrant, hilbert, hex or antidiagonal"),
          own("palette", "NAME|FILE", "The colours of the pictures"),
          own("cells", "N", "Of each game; default 1e6"),
          own("top", "N", "How many games the contact sheets show; default 20"),
          own("shard", "I/N", "Play only part I of N, counted from 1"),
          own("merge", "", "Join the finished parts in the folder"),
          own("output", "DIR", "The folder for progress and results")}, runSurvey, false},
        {"explore", "Play with the pattern in a browser",
         "whorl explore --preset three-knights\n"
         "whorl explore knights.png",
         {operand("file", "FILE", "A picture that whorl drew, whose game and frame it opens"),
          own("port", "N", "Default 8177; 0 for any free one"), own("no-open", "", "Only print the address")}, runExplore, false},
        {"info", "Print the command that made a picture",
         "whorl info knights.png",
         {operand("file", "FILE", "A picture that whorl drew"),
          own("toml", "", "As an entry for a gallery file"), own("json", "", "As JSON, with the cell at the top left")}, runInfo, false},
        {"list", "List pieces, presets, palettes, sequences or readings",
         "whorl list pieces",
         {operand("what", "WHAT", "pieces, presets, palettes, sequences or readings")}, runList, false},
        {"friendly", "Colour the fewest squares so that each has two coloured friends",
         "whorl friendly 23\n"
         "whorl friendly 9x6 --proof -o proof.pdf\n"
         "whorl friendly 8 --count-solutions --json",
         {own("count-solutions", "", "Count the optimal colourings, by search"), own("json", "", "As JSON"),
          own("output", "FILE", "Also draw it, as .pdf, .svg, .eps or .png")}, runFriendly, false},
        {"plies", "Find the fewest legal moves at ply N of a chess game",
         "whorl plies 4\n"
         "whorl plies 40 --pgn",
         {own("pgn", "", "Print only the game"),
          own("output", "FILE", "Also draw it, as .pdf, .svg, .eps or .png, or save the game as .pgn")}, runPlies, false},
    };
    // clang-format on
    return all;
}

}  // namespace whorl::cli
