#include "query/options/job.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t mostPanels = 52;

template <typename Kind>
Job blankOf() {
    return Kind{};
}

void complete(Subject& subject) {
    const IndexScheme scheme = sceneOf(subject).scheme();
    if (subject.palette.empty()) subject.palette = usualPalette(subject.simulation.game(), subject.view);
    colourTable(scheme, subject.palette);
    if (!scheme.hasPlayers()) subject.names.clear();
    if (subject.largestValue && !scheme.openEnded) throw UsageError("a largest value needs the mex rule");
    if (!subject.names.empty() && (std::ssize(subject.names) != scheme.players || contains(subject.names, "")))
        throw UsageError(fmt::format("give one name for each of {}", counted(scheme.players, "player")));
    for (const std::string& name : subject.names) {
        if (name.find(',') != std::string::npos)
            throw UsageError(fmt::format("the name {} has a comma", inQuotes(name)));
    }
}

void useFewShells(Subject& subject, Shell usual, Shell onHilbert) {
    if (!subject.frame)
        subject.frame = Frame::shells(boardOf(subject.simulation.game().board).straight() ? usual : onHilbert);
}

void complete(Render& render) {
    if (render.zoom != 1 && !render.fit) throw UsageError("only an overview can be zoomed; give it a size to fit");
    if (render.subject.largestValue && render.tiles) throw UsageError("a largest value does not go with tiles");
    if ((render.scale != 1 ? 1 : 0) + (render.fit ? 1 : 0) + (render.tiles ? 1 : 0) > 1)
        throw UsageError("a scale, a size to fit and tiles cannot be used together; give one");
    const Outlines& outlines = render.subject.outlines;
    if (render.tiles && (outlines.every > 0 || !outlines.shells.empty()))
        throw UsageError("tiles show the cells alone, without outlines");
}

void complete(Animation& animation) {
    if (animation.motion == Animation::Motion::zoom) return;
    if (!hasPlayers(animation.subject.simulation.game()))
        throw UsageError("the mex rule has no turns; choose the motion 'zoom'");
    useFewShells(animation.subject, 37, 6);
}

void complete(Plate& plate) {
    if (plate.panels.empty() || plate.panels.size() > mostPanels)
        throw OptionError(fmt::format("a plate needs from 1 to {} of --panel", mostPanels), "");
    for (std::size_t i = 0; i < plate.panels.size(); ++i) {
        Job& panel = plate.panels[i];
        inPanel(i, [&] {
            if (partOf<PageStyle>(panel) == nullptr || std::holds_alternative<Plate>(panel))
                throw UsageError(fmt::format("{} is no kind of panel", inQuotes(kindOf(panel).command)));
            panel = completed(std::move(panel));
        });
    }
}

}  // namespace

const std::vector<JobKind>& jobKinds() {
    static const std::vector<std::string> page{"pdf", "svg", "eps", "png", "tex"};
    static const std::vector<JobKind> kinds{{"render", blankOf<Render>, {"png", "npy", "csv", "dzi"}},
                                            {"diagram", blankOf<Diagram>, {"pdf", "svg", "eps", "png", "tex", "txt"}},
                                            {"animate", blankOf<Animation>, {"png", "apng", "mp4", "gif"}},
                                            {"plate", blankOf<Plate>, page},
                                            {"stats", blankOf<SharePlot>, page},
                                            {"prove", blankOf<TheoremFigure>, page},
                                            {"friendly", blankOf<FriendlyFigure>, page},
                                            {"plies", blankOf<PliesFigure>, page}};
    return kinds;
}

const JobKind& kindNamed(std::string_view command) {
    std::vector<std::string> commands;
    for (const JobKind& kind : jobKinds()) commands.push_back(kind.command);
    return jobKinds()[choose("command", command, commands)];
}

std::vector<std::string> formatsOf(const Job& job) {
    const Render* const render = partOf<Render>(job);
    if (render == nullptr) return kindOf(job).formats;
    if (render->tiles) return {"dzi"};
    if (render->fit || render->scale != 1) return {"png"};
    return {"png", "npy", "csv"};
}

Job completed(Job job) {
    if (Render* const render = partOf<Render>(job)) complete(*render);
    if (Diagram* const diagram = partOf<Diagram>(job)) useFewShells(diagram->subject, 5, 4);
    if (Animation* const animation = partOf<Animation>(job)) complete(*animation);
    if (Plate* const plate = partOf<Plate>(job)) complete(*plate);
    if (Subject* const subject = partOf<Subject>(job)) complete(*subject);
    if (const FriendlyFigure* const figure = partOf<FriendlyFigure>(job);
        figure != nullptr && figure->proof && figure->need != 2)
        throw UsageError("the proof is known only for a need of 2");
    return job;
}

OptionError::OptionError(const std::string& options, const std::string& rest)
    : UsageError(replaced(options, "--", "") + rest), flagged(options), fault(rest) {}

void inPanel(std::size_t index, const std::function<void()>& action) {
    try {
        action();
    } catch (const OptionError& error) {
        throw OptionError(fmt::format("panel {}: {}", index + 1, error.flagged), error.fault);
    } catch (const UsageError& error) {
        throw UsageError(fmt::format("panel {}: {}", index + 1, error.what()));
    }
}

}  // namespace whorl
