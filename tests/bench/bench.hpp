#pragma once

#include <functional>
#include <string>
#include <vector>

#include "whorl/whorl.hpp"

namespace bench {

struct Cost {
    double seconds = 0;
    double megabytes = 0;  ///< At the peak.
};

/// The median of some runs, each in a process of its own. The job returns its own time if only a part of it counts.
Cost measure(int runs, const std::function<double()>& job);
/// The whole program, start-up included.
Cost measureProgram(int runs, const std::vector<std::string>& arguments);
double secondsFor(const std::function<void()>& work);

/// The conventional design for leapers on the square spiral: one placement at a time, a mask for each cell,
/// and libpng at its defaults. Writes no picture if the path is empty.
void playConventionally(const whorl::Game& game, whorl::Shell shells, const std::string& path);

/// "25 ms" or "1.3 s".
std::string inWords(double seconds);

void timeSizes();
void timeFarJobs();
void timeKeeping();

}  // namespace bench
