#include "editor/widgets/Fields.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace tsumiki {

namespace {

template<typename Field> class Unscrolled : public Field {
public:
    explicit Unscrolled(const QString& name)
    {
        this->setObjectName(name);
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        this->setMinimumWidth(64);
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || this->hasFocus())
            return Field::event(event);
        event->ignore();
        return false;
    }
};

/// A letter opens the list at its entry. A plain `QComboBox` would change its value unseen.
class ListOpeningBox : public QComboBox {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const QString letter = event->text();
        if (isEditable() || letter.isEmpty() || !letter.front().isPrint() || letter.front().isSpace())
            return QComboBox::keyPressEvent(event);
        showPopup();
        view()->keyboardSearch(letter);
    }
};

} // namespace

QSpinBox* spinBox(const QString& name, int min, int max)
{
    auto* box = new Unscrolled<QSpinBox>(name);
    box->setRange(min, max);
    box->setKeyboardTracking(false);
    return box;
}

QDoubleSpinBox* fractionBox(const QString& name, double min, double max, int decimals)
{
    auto* box = new Unscrolled<QDoubleSpinBox>(name);
    box->setDecimals(decimals);
    box->setRange(min, max);
    box->setSingleStep(decimals > 0 ? 0.1 : 1);
    box->setKeyboardTracking(false);
    return box;
}

QComboBox* comboBox(const QString& name)
{
    return new Unscrolled<ListOpeningBox>(name);
}

std::vector<Choice> choicesOf(const QStringList& names)
{
    std::vector<Choice> choices;
    for (const QString& name : names)
        choices.push_back({name, name});
    return choices;
}

void showChoices(QComboBox* box, std::vector<Choice> choices, const Json& value)
{
    if (std::none_of(choices.begin(), choices.end(), [&](const Choice& choice) { return choice.value == value; }))
        choices.push_back({value.is_string()     ? value.get<QString>()
                               : value.is_null() ? QString()
                                                 : QString::fromUtf8(toBytes(value)),
                           value});
    const QSignalBlocker blocker(box);
    box->clear();
    for (const Choice& choice : choices)
        box->addItem(choice.label, toBytes(choice.value));
    box->setCurrentIndex(static_cast<int>(
        std::find_if(choices.begin(), choices.end(), [&](const Choice& choice) { return choice.value == value; })
        - choices.begin()));
}

Json chosenIn(const QComboBox* box)
{
    return Json::parse(box->currentData().toByteArray());
}

QIcon swatch(const QColor& colour)
{
    QPixmap pixmap(48, 48);
    pixmap.fill(colour);
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace tsumiki
