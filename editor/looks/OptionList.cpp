#include "editor/looks/OptionList.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/LivePreview.h"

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
                            const std::function<void(Options&, int row)>& change) {
        QAction* action = makeAction(this, name, text);
        addAction(action);
        connect(action, &QAction::triggered, this, [=, this] {
            editOptions(text, currentRow() + step, [&](Options& all) { change(all, currentRow()); });
        });
    };
    add("add", tr("Add an option"), 1, [](Options& all, int row) {
        const QColor colour = QColor::fromHsv(static_cast<int>(all.size() * 137 % 360), 190, 235);
        all.insert(
            all.begin() + (row + 1),
            {.id = freeLookId(all, "option"), .appearance = {.shape = Appearance::Shape::Box, .color = colour.name()}});
    });
    add("duplicate", tr("Duplicate the option"), 1, [](Options& all, int row) {
        LookOption copy = all[row];
        copy.id = freeLookId(all, copy.id);
        all.insert(all.begin() + (row + 1), copy);
    });
    add("up", tr("Move the option up"), -1, [](Options& all, int row) { std::swap(all[row], all[row - 1]); });
    add("down", tr("Move the option down"), 1, [](Options& all, int row) { std::swap(all[row], all[row + 1]); });
    add("delete", tr("Delete the option"), 0, [](Options& all, int row) { all.erase(all.begin() + row); });
    offerOnRightClick(this, actions());
    connect(this, &QListWidget::currentRowChanged, this, &OptionList::updateActions);
    updateActions();
}

void OptionList::showSlot(const QString& slot)
{
    const int row = std::exchange(m_slot, slot) == slot ? currentRow() : 0;
    const Options all = options();
    {
        const QSignalBlocker blocker(this);
        while (count() > std::ssize(all))
            delete takeItem(count() - 1);
        for (int at = 0; at < std::ssize(all); ++at) {
            const QString label = all[at].label.shown();
            (at < count() ? item(at) : new QListWidgetItem(this))->setText(label.isEmpty() ? all[at].id : label);
        }
        setCurrentRow(std::min(std::max(row, 0), count() - 1));
    }
    requestThumbnails();
    Q_EMIT currentRowChanged(currentRow());
}

OptionList::Options OptionList::options() const
{
    return m_document.project().settings.meta.looks.value(m_slot).options;
}

void OptionList::editOptions(const QString& undoText, int nextRow, const std::function<void(Options&)>& change)
{
    editLookOptions(m_document, m_slot, change, undoText);
    setCurrentRow(std::min(nextRow, count() - 1));
}

void OptionList::requestThumbnails()
{
    const Options all = options();
    const Meta& meta = m_document.project().settings.meta;
    for (int row = 0; isVisible() && row < count(); ++row) {
        Settings settings{.meta = {.seats = meta.seats}};
        settings.meta.looks["slot"]
            = {.owner = meta.looks.value(m_slot).owner, .options = {{.appearance = all[row].appearance}}};
        Project room = withFilesOf(m_document.project(), std::move(settings));
        size_t key = qHash(toBytes(toJson(room.settings)));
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
