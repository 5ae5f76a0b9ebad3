#pragma once

#include <string>

struct _cairo;  // NOLINT(*-reserved-identifier, cert-dcl*): Cairo's name

/// Pango shapes text, breaks it into lines, and borrows from other fonts what one lacks. Lengths are in ems.
namespace whorl::pango {

struct Passage {
    std::string family;
    std::string markup;
    double room = 0;  ///< Lines are broken to fit.
};

struct Measure {
    double width = 0;  ///< Of the widest line.
    int lines = 0;
    bool printable = true;  ///< Whether some outline font has each character.
};

Measure measure(const Passage& passage);

/// The first baseline runs through the origin, and that share of each line lies left of it.
void show(_cairo* context, const Passage& passage, double leading, double shareBefore, bool asOutlines);

/// Loading Pango, GLib and HarfBuzz takes longer than all the rest of whorl's start, and most runs set no words. So the
/// library links pango.cpp, but the program loads it as a module.
struct Module {
    decltype(&pango::measure) measure;
    decltype(&pango::show) show;
};

}  // namespace whorl::pango

extern "C" const whorl::pango::Module whorlText;
