#pragma once

#include <string_view>

/// All that the program says, and how it ends on a signal.
namespace whorl::cli {

/// Writes results to standard output. Throws if that fails.
void print(std::string_view text);

/// One line on standard error.
void say(std::string_view message);

/// Draws a bar with the time left, once a job has run for a while. Only for a terminal.
void showProgress(std::string_view stage, double share);
void clearProgress();

/// From here on, Ctrl-C and its kin remove unfinished output and end the process at once.
/// Call it before any thread starts.
void handleSignals();

/// Thrown when the reader of standard output has gone, which is no error.
struct ReaderGone {};

}  // namespace whorl::cli
