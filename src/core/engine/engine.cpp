#include "core/engine/engine.hpp"

#include "core/engine/crowd/crowd_engine.hpp"
#include "core/engine/mex/mex_engine.hpp"
#include "core/engine/plain/plain_engine.hpp"
#include "core/engine/word/word_engine.hpp"

namespace whorl {

std::unique_ptr<Engine> makeEngine(const Rules& rules, Cell end, Progress& progress) {
    if (rules.rule == Rule::mex) return std::make_unique<MexEngine>(rules, progress);
    if (!rules.board().straight() || rules.hasRiders()) return std::make_unique<PlainEngine>(rules, end, progress);
    if (rules.count() > mostLanes) return makeCrowdEngine(rules, end, progress);
    return std::make_unique<WordEngine>(rules, end, progress);
}

}  // namespace whorl
