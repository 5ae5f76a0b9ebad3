#pragma once

#include <array>
#include <string_view>

/// What pdflatex makes of characters beyond ASCII.
namespace whorl::latex {

/// It sets these itself. Each pair is the first and last of a range, and the tables below come first.
constexpr std::u32string_view knownRanges = U"\u00A0ĥĨķĹľŁňŊťŨžǍǔǢǣǦǩȘțȲȳẞẞỲỳ‐‖‘’“”†•……‰‰€€№№™™←↓⟨⟩ﬀﬄ";

/// Each is followed by its command in maths.
constexpr std::string_view signs =
    R"(− - ≤ \le ≥ \ge ≠ \ne ≈ \approx ≡ \equiv ∼ \sim ∞ \infty √ \surd ∈ \in ∉ \notin ⊂ \subset ⊆ \subseteq )"
    R"(∪ \cup ∩ \cap ∑ \sum ∏ \prod ⌊ \lfloor ⌋ \rfloor ⌈ \lceil ⌉ \rceil ′ {}' ″ {}'' ⋅ \cdot ⇒ \Rightarrow )"
    R"(↦ \mapsto α \alpha β \beta γ \gamma δ \delta ε \varepsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa )"
    R"(λ \lambda μ \mu ν \nu ξ \xi ο o π \pi ρ \rho ς \varsigma σ \sigma τ \tau υ \upsilon φ \varphi χ \chi )"
    R"(ψ \psi ω \omega Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Υ \Upsilon Φ \Phi Ψ \Psi )"
    R"(Ω \Omega ⁰ {}^0 ⁴ {}^4 ⁵ {}^5 ⁶ {}^6 ⁷ {}^7 ⁸ {}^8 ⁹ {}^9 ⁿ {}^n ⁺ {}^+ ⁻ {}^- ₀ {}_0 ₁ {}_1 ₂ {}_2 )"
    R"(₃ {}_3 ₄ {}_4 ₅ {}_5 ₆ {}_6 ₇ {}_7 ₈ {}_8 ₉ {}_9 ₙ {}_n ₖ {}_k ᵢ {}_i × \times ± \pm → \to ℓ \ell )"
    R"(∅ \emptyset ∂ \partial ϵ \epsilon ϕ \phi ∀ \forall ∃ \exists ⇔ \Leftrightarrow ↔ \leftrightarrow ∘ \circ )"
    R"(⊕ \oplus ⊗ \otimes ∧ \wedge ∨ \vee ∣ \mid ≪ \ll ≫ \gg ≅ \cong ∝ \propto ∫ \int ⊃ \supset ⊇ \supseteq )"
    R"(∖ \setminus ⋯ \cdots ∆ \Delta ≤ \leq ≥ \geq ≠ \neq → \rightarrow)";

/// Each is followed by its command in the T1 encoding, which a paper need not have chosen.
constexpr std::string_view t1Letters =
    R"(« \guillemotleft » \guillemotright ‹ \guilsinglleft › \guilsinglright „ \quotedblbase ‚ \quotesinglbase )"
    R"(Ð \DH ð \dh Þ \TH þ \th Đ \DJ đ \dj Ŋ \NG ŋ \ng Ą \k{A} ą \k{a} Ę \k{E} ę \k{e} Į \k{I} į \k{i} )"
    R"(Ų \k{U} ų \k{u} Ǫ \k{O} ǫ \k{o} ˛ \k{})";

/// Each is followed by its place in the AMS's blackboard bold.
constexpr std::string_view blackboard = "ℂ C ℍ H ℕ N ℙ P ℚ Q ℝ R ℤ Z";

constexpr std::u32string_view thinSpaces = U"\u2009\u200A\u202F";
constexpr std::u32string_view invisibles = U"\u200B\u2060\uFEFF";

/// A mark that combines with the character before it.
struct Accent {
    char32_t mark;
    std::string_view inText;
    std::string_view inMaths;
};

constexpr std::array accents = std::to_array<Accent>({{0x300, "`", "grave"},
                                                      {0x301, "'", "acute"},
                                                      {0x302, "^", "hat"},
                                                      {0x303, "~", "tilde"},
                                                      {0x304, "=", "bar"},
                                                      {0x305, "=", "bar"},
                                                      {0x306, "u", "breve"},
                                                      {0x307, ".", "dot"},
                                                      {0x308, "\"", "ddot"},
                                                      {0x30A, "r", "mathring"},
                                                      {0x30B, "H", ""},
                                                      {0x30C, "v", "check"},
                                                      {0x323, "d", ""},
                                                      {0x327, "c", ""},
                                                      {0x328, "k", ""},
                                                      {0x331, "b", "underline"},
                                                      {0x20D7, "", "vec"}});

}  // namespace whorl::latex
