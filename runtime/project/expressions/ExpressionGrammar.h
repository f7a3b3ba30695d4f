#pragma once

#include <tao/pegtl.hpp>
// After the library, which may bring in Windows' macros.
#include "platform/PlainWords.h"

/// The grammar of expressions. It reads ASCII that has a byte for each UTF-16 unit of what was typed, in which a letter
/// of any script is `x`, and a few signs that ASCII lacks have the codes below.
namespace tsumiki::grammar {

namespace peg = tao::pegtl;

inline constexpr char kAtMost = '\1';
inline constexpr char kAtLeast = '\2';
inline constexpr char kUnequal = '\3';
/// Any quotation mark but ASCII's. An input method gives “ or ” as it pleases.
inline constexpr char kCurlyQuote = '\4';

enum class Fault { NoValue, NoOperator, NoClosingBracket, NoClosingQuote, NoMember, Fraction, TwoComparisons };

/// Its action throws.
template<Fault> struct Fail : peg::success {
};
template<typename Rule, Fault kFault> struct Expect : peg::sor<Rule, Fail<kFault>> {
};
/// Its actions count how deep the reading has gone.
struct GoIn : peg::success {};
struct GoOut : peg::success {};
template<typename... Rules> struct Nested : peg::seq<GoIn, Rules..., GoOut> {
};

struct Gap : peg::star<peg::space> {};
template<typename Rule> struct Token : peg::seq<Rule, Gap> {
};
template<char... kLetters> struct Keyword : peg::seq<peg::istring<kLetters...>, peg::not_at<peg::identifier_other>> {
};
/// A mark is doubled to stand inside.
template<char kMark> struct Quoted
    : peg::seq<peg::one<kMark>, peg::star<peg::sor<peg::not_one<kMark>, peg::two<kMark>>>,
               Expect<peg::one<kMark>, Fault::NoClosingQuote>> {
};

struct OrSign : Keyword<'o', 'r'> {};
struct AndSign : Keyword<'a', 'n', 'd'> {};
struct NotSign : Keyword<'n', 'o', 't'> {};
struct ComparisonSign
    : peg::sor<peg::seq<peg::one<'=', '!', '<', '>'>, peg::one<'='>>, peg::one<'<', '>', kAtMost, kAtLeast, kUnequal>> {
};
struct SumSign : peg::one<'+', '-'> {};
struct ProductSign : peg::one<'*', '/', '%'> {};
struct MinusSign : peg::one<'-'> {};

struct Disjunction;
struct Word : peg::plus<peg::identifier_other> {};
struct Name : peg::sor<Quoted<'`'>, Word> {};
struct Closing : Expect<Token<peg::one<')'>>, Fault::NoClosingBracket> {};
struct Number : peg::seq<peg::plus<peg::digit>, peg::not_at<peg::identifier_other>,
                         peg::opt<peg::at<peg::one<'.'>>, Fail<Fault::Fraction>>> {};
struct QuotedText : peg::sor<Quoted<'"'>, Quoted<kCurlyQuote>> {};
struct Variable : peg::seq<peg::not_at<peg::sor<OrSign, AndSign, NotSign>>, Name> {};
struct FunctionName : peg::seq<peg::not_at<peg::sor<OrSign, AndSign, NotSign>>, Word, peg::at<Gap, peg::one<'('>>> {};
struct Argument : peg::seq<Disjunction> {};
struct Call
    : peg::seq<Token<FunctionName>, Token<peg::one<'('>>,
               Nested<peg::opt<peg::not_at<peg::one<')'>>, peg::list<Argument, Token<peg::one<','>>>>>, Closing> {};
struct MemberName : Name {};
struct Member : peg::seq<Token<peg::one<'.'>>, Expect<Token<MemberName>, Fault::NoMember>> {};
struct Bracketed : peg::seq<Token<peg::one<'('>>, Nested<Disjunction>, Closing> {};
struct Primary : Expect<peg::sor<Token<Number>, Token<QuotedText>, Bracketed,
                                 peg::seq<peg::sor<Call, Token<Variable>>, peg::opt<Member>>>,
                        Fault::NoValue> {};

/// The action of each joins its sign to what stands beside it.
template<typename Sign, typename Operand> struct Prefixed : peg::seq<Token<Sign>, Nested<Operand>> {
};
template<typename Sign, typename Operand> struct Continued : peg::seq<Token<Sign>, Operand> {
};
template<typename Sign, typename Operand> struct Chain : peg::seq<Operand, peg::star<Continued<Sign, Operand>>> {
};

struct Signed : peg::sor<Prefixed<MinusSign, Signed>, peg::seq<peg::opt<Token<peg::one<'+'>>>, Primary>> {};
struct Product : Chain<ProductSign, Signed> {};
struct Sum : Chain<SumSign, Product> {};
struct Comparison
    : peg::seq<
          Sum,
          peg::opt<Continued<ComparisonSign, Sum>, peg::opt<peg::at<ComparisonSign>, Fail<Fault::TwoComparisons>>>> {};
struct Negation : peg::sor<Prefixed<NotSign, Negation>, Comparison> {};
struct Conjunction : Chain<AndSign, Negation> {};
struct Disjunction : Chain<OrSign, Conjunction> {};
struct Whole : peg::seq<Gap, Disjunction, Expect<peg::eof, Fault::NoOperator>> {};

} // namespace tsumiki::grammar
