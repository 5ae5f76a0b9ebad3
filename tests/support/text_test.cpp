#include "core/support/text.hpp"

#include "helpers/catch.hpp"
#include "text/escape.hpp"
#include "whorl/error.hpp"

using namespace whorl;

TEST_CASE("counts: every spelling is exact") {
    for (const char* const text : {"64000000", "64e6", "6.4E+7", "64*10^6", "64M", "64m", "0.064G", "64_000k",
                                   " 64_000_000 ", "064000000", "640000000e-1"}) {
        CHECK(parseCount(text) == 64'000'000);
    }
    CHECK(parseCount("2^26") == 67'108'864);
    CHECK(parseCount("9.007199254740993e15") == 9'007'199'254'740'993);
    for (const char* const text : {"", "-1", "1.5", "1e-1", "1e19", "2^64", "99999999999999999999", "1e", "e5", "k",
                                   "0x10", "1,000", "1..0", "2^", "3*", "1e99999999999", "nan"}) {
        INFO(text);
        CHECK_THROWS_AS(parseCount(text), UsageError);
    }
}

TEST_CASE("escaping: text survives each place that it goes") {
    CHECK(base64("foob") + base64("fooba") + base64("foobar") == "Zm9vYg==Zm9vYmE=Zm9vYmFy");  // from RFC 4648
    CHECK(percentDecoded(percentEncoded("a;b=c%d \xC3\xA9!")) == "a;b=c%d \xC3\xA9!");
    CHECK(quoteForShell("it's") == R"('it'\''s')");
    CHECK(filledIn("{{a}} {{b}}", {{"a", "{{b}}"}, {"b", "x"}}) == "{{b}} x");
    CHECK_THROWS_AS(percentDecoded("%4"), UsageError);
    CHECK_THROWS_AS(requirePlainText("caf\xE9"), UsageError);
}
