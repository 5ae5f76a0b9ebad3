#include "cli/command.hpp"

namespace whorl::cli {

const std::vector<Command>& commands() {
    // clang-format off
    static const std::vector<Command> all{
        {"render", "Draw a game as a PNG, an overview or deep-zoom tiles",
         "whorl render --cells 64e6 -o knights.png\n"
         "whorl render --pieces knight,zebra --shells 2000 --palette okabe-ito -o zebra.png\n"
         "whorl render --cells 1e18 --fit 2000 -o overview.png\n"
         "whorl render --window=-300,9700,300,10300 --scale 2 -o band.png", runDraw},
        {"diagram", "Draw a labelled figure for print",
         "whorl diagram --shells 5 -o sloane.pdf\n"
         "whorl diagram --shells 8 --style filled -o shells.svg\n"
         "whorl diagram --shells 3 --turns 9 --width 85mm -o step.pdf", runDraw},
        {"plate", "Set several diagrams in a grid with one legend",
         "whorl plate --panel 'shells=3;pieces=king,king' --panel 'shells=3;pieces=rook,rook' -o plate.pdf", runDraw},
        {"animate", "Make an animated PNG or a video",
         "whorl animate --shells 20 --length 3 -o filling.png\n"
         "whorl animate --motion zoom --length 3 --frames frames", runAnimate},
        {"terms", "Print a sequence as OEIS b-file lines",
         "whorl terms A392177 --count 20\n"
         "whorl terms --pieces knight,zebra --reading cells --player 2 --count 1e4 -o b.txt", runTerms},
        {"stats", "Count each player's cells, and say what is proved of the pattern",
         "whorl stats --cells 1e9\n"
         "whorl stats --shells 6000 -o shares.pdf", runStats},
        {"prove", "Prove that a game settles, and state its wedges and bands",
         "whorl prove --pieces knight,ferz\n"
         "whorl prove -o certificate.json\n"
         "whorl prove -o theorem.pdf", runProve},
        {"cell", "Say who holds one cell, however far out",
         "whorl cell 10^18\n"
         "whorl cell -3,7 --pieces knight,zebra --json", runCell},
        {"gallery", "Build every figure of a gallery file, with a web page and LaTeX",
         "whorl gallery gallery/gallery.toml -o site", runGallery},
        {"survey", "Play every army from a set of pieces and rank the pictures",
         "whorl survey --pieces knight,zebra,camel --players 2 -o survey", runSurvey},
        {"explore", "Play with the pattern in a browser",
         "whorl explore --preset three-knights\n"
         "whorl explore knights.png", runExplore},
        {"info", "Print the command that made a picture",
         "whorl info knights.png", runInfo},
        {"list", "List pieces, presets, palettes, sequences or readings",
         "whorl list pieces", runList},
        {"friendly", "Colour the fewest squares so that each has two coloured friends",
         "whorl friendly 23\n"
         "whorl friendly 9x6 --proof -o proof.pdf\n"
         "whorl friendly 8 --count-solutions --json", runFriendly},
        {"plies", "Find the fewest legal moves at ply N of a chess game",
         "whorl plies 4\n"
         "whorl plies 40 --pgn", runPlies},
    };
    // clang-format on
    return all;
}

}  // namespace whorl::cli
