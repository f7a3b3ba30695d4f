#include "editor/items/ItemForm.h"

#include "editor/edits/EventEdits.h"
#include "editor/edits/ItemNames.h"
#include "editor/items/BonusEditor.h"
#include "editor/items/RecordModel.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tsumiki {
namespace {

constexpr int kFirstHealing = 3;

const Field& fieldOfItem(const char* key)
{
    const Fields& fields = describedFields<Item>();
    return *std::ranges::find_if(fields, [&](const Field& field) { return qstrcmp(field.key, key) == 0; });
}

/// The form's key for the amount of the first `heal` that is a plain number. Empty where there is none.
QString keyOfHealing(const Json& use)
{
    for (std::size_t index = 0; index < use.size(); ++index) {
        if (use[index].value("heal", Json()).is_number())
            return fill("use/%1/heal", index);
    }
    return {};
}

QPushButton* narrowButton(const QString& name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

} // namespace

ItemForm::ItemForm(Document& document) : SettingsForm(document, subject(document))
{
    setObjectName("itemForm");
    for (const char* key : {"icon", "name", "description"})
        addRowsOf(fieldOfItem(key));
    addPrice();
    addSlot();
    auto* bonuses = new BonusEditor(*this);
    addRow(bonuses, std::bind_front(&BonusEditor::showBonuses, bonuses),
           [this] { return !value("slot").is_null() || !value("bonus").empty(); });
    addUse();
}

void ItemForm::showItem(const QString& item)
{
    // What is typed for one item is no part of the undo step of another.
    if (std::exchange(m_item, item) != item)
        document().newGesture();
    setRoot(item.isEmpty() ? std::nullopt : std::optional(Json::json_pointer()));
}

/// Only the one item, so that a letter that is typed does not cost all of them.
SettingsForm::Subject ItemForm::subject(Document& document)
{
    const auto read = [this, &document] { return toJson(document.project().settings.items.value(m_item)); };
    const auto write = [this, &document](const Json& json, int gesture) {
        return checkOf(describedFields<Item>())(json, {}).map([&] {
            if (exists(document.project(), owner()))
                document.editSettings([&](Settings& settings) { settings.items[m_item] = fromJson<Item>(json); },
                                      tr("Change an item"), gesture);
        });
    };
    return {read, write};
}

/// 0 is a price too, so one less stands for none.
void ItemForm::addPrice()
{
    const Row& row = fieldOfItem("price").rows.front();
    QSpinBox* box = spinBox("price", -1, core::kMaxCoordinate);
    box->setSpecialValueText(Text::tr(row.automatic));
    connect(box, &QSpinBox::valueChanged, this,
            [this](int price) { write("price", price < 0 ? Json() : Json(price)); });
    addField(Text::tr(row.label), box,
             [this, box] { showValue(box, value("price").is_number() ? value("price").get<int>() : -1); });
}

void ItemForm::addSlot()
{
    QComboBox* box = comboBox("slot");
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->lineEdit()->setPlaceholderText(tr("Not equipped"));
    const auto take = [this, box] {
        const QString slot = box->currentText().trimmed();
        write("slot", slot.isEmpty() ? Json() : Json(slot));
    };
    connect(box, &QComboBox::activated, this, take);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, take);
    addField(Text::tr(fieldOfItem("slot").rows.front().label), box, [this, box] {
        const QSignalBlocker blocker(box);
        box->clear();
        box->addItems(QStringList{QString()} + slotNamesOf(document().project().settings));
        box->setEditText(value("slot").is_string() ? value("slot").get<QString>() : QString());
    });
}

void ItemForm::addUse()
{
    addHeading(Text::tr("When used"));
    QLabel* sentences = plainLabel();
    sentences->setObjectName("useSentences");
    addRow(sentences, [this, sentences] {
        const QStringList lines = sentencesOfUse(document().project().settings, value("use"));
        sentences->setText(lines.isEmpty() ? tr("It cannot be used. To give it a use, click one:") : lines.join('\n'));
        sentences->setForegroundRole(lines.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    });
    addHealing();
    addRow(createCommonUses());
    QPushButton* edit = narrowButton("useEvents", tr("Edit in the Events tab…"));
    edit->setIcon(icon("events"));
    connect(edit, &QPushButton::clicked, this, [this] { Q_EMIT eventsWanted(owner(), {}); });
    addRow(edit);
    addRowsOf(fieldOfItem("keeps"));
}

void ItemForm::addHealing()
{
    QSpinBox* box = spinBox("heals", 1, kMostStat);
    connect(box, &QSpinBox::valueChanged, this, [this](int amount) {
        if (const QString key = keyOfHealing(value("use")); !key.isEmpty())
            write(key, amount);
    });
    addField(tr("Heals"), box, [this, box] {
        const QString key = keyOfHealing(value("use"));
        setRowVisible(box, !key.isEmpty());
        showValue(box, key.isEmpty() ? 1 : value(key).get<int>());
    });
}

QWidget* ItemForm::createCommonUses()
{
    auto* grid = new QWidget;
    auto* layout = new QGridLayout(grid);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto offer = [this, layout](const QString& name, const QString& text, const Json& action) {
        QPushButton* button = narrowButton("use-" + name, text);
        layout->addWidget(button, layout->count() / 2, layout->count() % 2);
        connect(button, &QPushButton::clicked, this, [this, name, action] {
            const ActionType* type = actionTypeOf({{name.toStdString(), nullptr}});
            appendToUse(action.is_null() ? freshAction(document().project(), owner(), *type) : action,
                        action.is_null());
        });
    };
    offer("heal", tr("Heal"), {{"heal", kFirstHealing}});
    offer("life", tr("One more life"), {{"add", "lives"}, {"value", 1}});
    offer("say", tr("A message…"), nullptr);
    offer("sound", tr("A sound…"), nullptr);
    offer("add", tr("A variable…"), nullptr);
    offer("go", tr("To a map…"), nullptr);
    return grid;
}

void ItemForm::appendToUse(const Result<Json>& action, bool needsDetails)
{
    if (!succeeded(action, this, tr("Nothing was added.")) || !exists(document().project(), owner()))
        return;
    Json events = eventsOf(document().project(), owner());
    Json& actions = events[0]["do"];
    actions.push_back(*action);
    if (succeeded(changeEvents(document(), owner(), events, tr("Add")), this, tr("Nothing was added.")) && needsDetails)
        Q_EMIT eventsWanted(owner(), "/0/do/" + std::to_string(actions.size() - 1));
}

} // namespace tsumiki
