#include "editor/widgets/Fields.h"

#include "editor/widgets/ListFilter.h"

#include <QAbstractListModel>
#include <QEvent>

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

/// A row costs nothing until it is seen, and there may be thousands.
class ChoiceModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setChoices(std::vector<Choice> choices)
    {
        if (choices == m_choices)
            return;
        beginResetModel();
        m_choices = std::move(choices);
        m_icons.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_choices.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return m_choices[index.row()].label;
        if (role == Qt::UserRole)
            return toBytes(m_choices[index.row()].value);
        return role == Qt::DecorationRole ? m_icons.value(index.row()) : QVariant();
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override
    {
        if (role != Qt::DecorationRole)
            return false;
        m_icons[index.row()] = value;
        Q_EMIT dataChanged(index, index);
        return true;
    }

private:
    std::vector<Choice> m_choices;
    QHash<int, QVariant> m_icons;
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
    auto* box = new Unscrolled<QComboBox>(name);
    addChoiceFilter(box);
    return box;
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
    const auto row = static_cast<int>(std::ranges::find(choices, value, &Choice::value) - choices.begin());
    if (!dynamic_cast<ChoiceModel*>(box->model())) {
        // Its width is the panel's, so it need not measure every choice.
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setModel(new ChoiceModel(box));
    }
    static_cast<ChoiceModel*>(box->model())->setChoices(std::move(choices));
    box->setCurrentIndex(row);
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
