#include "OptionList.h"

#include "Actions.h"
#include "LivePreview.h"

namespace tsumiki {

namespace {

constexpr QSize kThumbnailSize(80, 48);
constexpr int kThumbnailRole = Qt::UserRole;

} // namespace

OptionList::OptionList(Document& document, QWidget* parent) : QListWidget(parent), m_document(document)
{
    setObjectName("lookOptions");
    setAccessibleName(tr("Options"));
    setIconSize(kThumbnailSize);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto add = [this](const char* name, const QString& text, int step,
                            const std::function<void(Json&, int row)>& change) {
        QAction* action = makeAction(this, name, text);
        addAction(action);
        connect(action, &QAction::triggered, this,
                [=, this] { editOptions(text, currentRow() + step, [&](Json& all) { change(all, currentRow()); }); });
    };
    add("add", tr("Add an option"), 1, [](Json& all, int row) {
        const Json appearance{{"shape", "box"},
                              {"color", QColor::fromHsv(static_cast<int>(all.size() * 137 % 360), 190, 235).name()}};
        all.insert(
            all.begin() + (row + 1),
            Json{{"id", freeLookId(all, "option")}, {"label", ""}, {"description", ""}, {"appearance", appearance}});
    });
    add("duplicate", tr("Duplicate the option"), 1, [](Json& all, int row) {
        Json copy = all[row];
        copy["id"] = freeLookId(all, copy["id"].get<QString>());
        all.insert(all.begin() + (row + 1), copy);
    });
    add("up", tr("Move the option up"), -1, [](Json& all, int row) { std::swap(all[row], all[row - 1]); });
    add("down", tr("Move the option down"), 1, [](Json& all, int row) { std::swap(all[row], all[row + 1]); });
    add("delete", tr("Delete the option"), 0, [](Json& all, int row) { all.erase(row); });
    connect(this, &QListWidget::currentRowChanged, this, &OptionList::updateActions);
    updateActions();
}

void OptionList::showSlot(const QString& slot)
{
    const int row = std::exchange(m_slot, slot) == slot ? currentRow() : 0;
    const Json all = options();
    {
        const QSignalBlocker blocker(this);
        while (count() > std::ssize(all))
            delete takeItem(count() - 1);
        for (int at = 0; at < std::ssize(all); ++at) {
            const QString label = all[at].value("label", QString());
            (at < count() ? item(at) : new QListWidgetItem(this))
                ->setText(label.isEmpty() ? all[at]["id"].get<QString>() : label);
        }
        setCurrentRow(std::min(std::max(row, 0), count() - 1));
    }
    requestThumbnails();
    Q_EMIT currentRowChanged(currentRow());
}

Json OptionList::options() const
{
    return m_document.project().settings.value(Json::json_pointer("/meta/looks") / m_slot.toStdString() / "options",
                                               Json::array());
}

void OptionList::editOptions(const QString& undoText, int nextRow, const std::function<void(Json&)>& change)
{
    editLookOptions(m_document, m_slot, change, undoText);
    setCurrentRow(std::min(nextRow, count() - 1));
}

void OptionList::requestThumbnails()
{
    const Json all = options();
    const Json meta = m_document.project().meta();
    for (int row = 0; isVisible() && row < count(); ++row) {
        const Json option{{"id", ""}, {"appearance", all[row].value("appearance", Json())}};
        const Json slot{{"owner", meta["looks"][m_slot.toStdString()].value("owner", "each")},
                        {"options", Json::array({option})}};
        Project room = withFilesOf(m_document.project(),
                                   {{"meta", {{"seats", meta.value("seats", 1)}, {"looks", {{"slot", slot}}}}}});
        size_t key = qHash(toBytes(room.settings));
        for (const auto& file : room.files)
            key = qHash(file.second, key);
        item(row)->setData(kThumbnailRole, quint64{key});
        m_pictures.request(key, std::move(room), {.size = 2 * kThumbnailSize, .preview = Preview{"slot"}}, this,
                           [this, key](const QImage& picture) {
                               QIcon thumbnail(QPixmap::fromImage(picture));
                               thumbnail.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
                               for (int at = 0; at < count(); ++at) {
                                   if (item(at)->data(kThumbnailRole) == quint64{key})
                                       item(at)->setIcon(thumbnail);
                               }
                           });
    }
}

void OptionList::updateActions()
{
    const int row = currentRow();
    const std::array areOn{!m_slot.isEmpty(), row >= 0, row > 0, row >= 0 && row + 1 < count(), row >= 0};
    for (std::size_t index = 0; index < areOn.size(); ++index)
        actions().at(static_cast<qsizetype>(index))->setEnabled(areOn[index]);
}

} // namespace tsumiki
