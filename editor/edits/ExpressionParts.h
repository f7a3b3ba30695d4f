#pragma once

#include <QString>

#include <optional>
#include <vector>

// An expression as the parts that the studio's lists show. Any expression can be taken apart and put together again,
// since a part that no list has is kept as its text.

namespace tsumiki {

struct Term {
    enum class Sort { Number, Variable, Text, Random, Member, Distance, Equipped, Bonus, Typed };

    Sort sort = Sort::Number;
    /// A `Random` is from `number` to `most`.
    qint64 number = 0;
    qint64 most = 0;
    /// The variable, the text, the member, the thing that a `Distance` is to, the item, the bonus, or what has been
    /// typed.
    QString name = {};
    QString thing = {};
};

/// `first`, or `first sign second`.
struct Formula {
    Term first = {};
    /// One of `+ - * / %`, or empty.
    QString sign = {};
    Term second = {};
};

struct ConditionRow {
    static constexpr auto kHolds = "holds";
    static constexpr auto kFails = "not";

    /// Whether "or" joins it to the row above, rather than "and", which is worked out first.
    bool isAlternative = false;
    Formula left = {};
    /// A comparison's sign, or one of the two above, which have no `right`.
    QString test = kHolds;
    Formula right = {};

    bool compares() const { return test != kHolds && test != kFails; }
};

/// What cannot be read is one typed term.
Formula formulaFrom(const QString& expression);
/// None for a blank condition, and nothing for one that cannot be read.
std::optional<std::vector<ConditionRow>> conditionRowsFrom(const QString& expression);

QString expressionOf(const Term& term);
QString expressionOf(const Formula& formula);
QString expressionOf(const std::vector<ConditionRow>& rows);

/// Of what `set` and the like write to: a `Variable` or a `Member`.
Term termOfTarget(const QString& target);
QString targetOf(const Term& term);

} // namespace tsumiki
