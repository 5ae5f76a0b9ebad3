#include <fmt/format.h>

#include "core/support/text.hpp"
#include "files/built_in.hpp"
#include "jobs/gallery/gallery.hpp"

namespace whorl {
namespace {

/// A Mac may write an accent as a character of its own after the letter.
constexpr std::array accents = std::to_array<std::pair<std::string_view, char>>({{"\u0300", '`'},
                                                                                 {"\u0301", '\''},
                                                                                 {"\u0302", '^'},
                                                                                 {"\u0303", '~'},
                                                                                 {"\u0308", '"'},
                                                                                 {"\u030A", 'r'},
                                                                                 {"\u030B", 'H'},
                                                                                 {"\u030C", 'v'},
                                                                                 {"\u0327", 'c'}});

/// Signs that mathematicians type and pdflatex does not know, each followed by its command.
constexpr std::string_view signs =
    R"(− -,≤ \le,≥ \ge,≠ \ne,≈ \approx,≡ \equiv,∼ \sim,∞ \infty,√ \surd,∈ \in,∉ \notin,)"
    R"(⊂ \subset,⊆ \subseteq,∪ \cup,∩ \cap,∑ \sum,∏ \prod,⌊ \lfloor,⌋ \rfloor,⌈ \lceil,⌉ \rceil,)"
    R"(′ ',⋅ \cdot,⇒ \Rightarrow,↦ \mapsto,α \alpha,β \beta,γ \gamma,δ \delta,ε \varepsilon,ζ \zeta,)"
    R"(η \eta,θ \theta,ι \iota,κ \kappa,λ \lambda,μ \mu,ν \nu,ξ \xi,ο o,π \pi,ρ \rho,ς \varsigma,)"
    R"(σ \sigma,τ \tau,υ \upsilon,φ \varphi,χ \chi,ψ \psi,ω \omega,Γ \Gamma,Δ \Delta,Θ \Theta,Λ \Lambda,)"
    R"(Ξ \Xi,Π \Pi,Σ \Sigma,Υ \Upsilon,Φ \Phi,Ψ \Psi,Ω \Omega,⁰ {}^0,⁴ {}^4,⁵ {}^5,⁶ {}^6,⁷ {}^7,)"
    R"(⁸ {}^8,⁹ {}^9,ⁿ {}^n,₀ {}_0,₁ {}_1,₂ {}_2,₃ {}_3,₄ {}_4,₅ {}_5,₆ {}_6,₇ {}_7,₈ {}_8,)"
    R"(₉ {}_9,ₙ {}_n)";

std::string escaped(std::string_view text) {
    // clang-format off
    std::string result = replaced(text, {
        {'\\', R"(\textbackslash{})"}, {'{', R"(\{)"}, {'}', R"(\})"}, {'$', R"(\$)"}, {'&', R"(\&)"}, {'#', R"(\#)"},
        {'%', R"(\%)"}, {'_', R"(\texttt{\char95})"}, {'^', R"(\texttt{\char94})"}, {'~', R"(\texttt{\char126})"},
        {'"', R"(\texttt{\char34})"}, {'<', R"(\textless{})"}, {'>', R"(\textgreater{})"}, {'|', R"(\textbar{})"},
        {'`', "{`}"}, {'\n', " "}});
    // clang-format on
    // Hyphens must not join into a dash.
    for (std::size_t at = 0; (at = result.find("--", at)) != std::string::npos;) result.insert(++at, "{}");
    for (const auto& [mark, command] : accents) {
        for (std::size_t at = 0; (at = result.find(mark, 1)) != std::string::npos;)
            result.replace(at - 1, 1 + mark.size(), fmt::format("\\{}{{{}}}", command, result[at - 1]));
    }
    for (const std::string& pair : split(signs, ',')) {
        const std::vector<std::string> sides = split(pair, ' ');
        result = replaced(std::move(result), sides[0], fmt::format("\\ensuremath{{{}}}", sides[1]));
    }
    return result;
}

}  // namespace

std::string galleryLatex(const Gallery& gallery) {
    constexpr std::string_view pattern = R"(
\begin{{figure}}[!htbp]
  \centering
  \whorlgraphic{{{}}}
  \caption{{{}}}
  \label{{fig:{}}}
\end{{figure}}
\whorlbreak
)";
    std::string figures;
    for (const GalleryFigure& figure : gallery.figures) {
        // The user's own LaTeX may end in a comment, so it ends its line.
        std::string caption = figure.latex.empty() ? escaped(figure.caption) : figure.latex + '\n';
        if (!figure.credit.empty()) caption += ' ' + escaped(figure.credit);
        figures += fmt::format(pattern, figure.print.path, caption, figure.name);
    }
    return filledIn(builtInFile("data/figures.tex"), {{"figures", figures}});
}

}  // namespace whorl
