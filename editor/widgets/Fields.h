#pragma once

#include "common/Json.h"
#include "editor/widgets/FormLayout.h"

#include <QComboBox>
#include <QSpinBox>

namespace tsumiki {

/// Input widgets that fit a narrow panel. A spin box takes a typed number when it is finished, and none of them takes
/// the wheel from a panel that is being scrolled.

QSpinBox* spinBox(const QString& name, int min, int max);
QDoubleSpinBox* fractionBox(const QString& name, double min, double max, int decimals);
/// Typing narrows its list.
QComboBox* comboBox(const QString& name);

/// Shows a value without announcing it.
template<typename Box, typename Value> void showValue(Box* box, Value value)
{
    const QSignalBlocker blocker(box);
    box->setValue(value);
}

struct Choice {
    QString label;
    Json value;

    bool operator==(const Choice&) const = default;
};

/// Each name stands for itself.
std::vector<Choice> choicesOf(const QStringList& names);
/// A `value` that is not among them is listed too, so that it shows. Nothing else may add to the box.
void showChoices(QComboBox* box, std::vector<Choice> choices, const Json& value);
Json chosenIn(const QComboBox* box);

QIcon swatch(const QColor& colour);

} // namespace tsumiki
