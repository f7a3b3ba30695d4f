#include "editor/kinds/LibraryList.h"

#include "editor/edits/Names.h"
#include "editor/library/Library.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"
#include "graphics/scenery/Tilesets.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace tsumiki {
namespace {

constexpr int kPictureSide = 32;

QIcon iconOf(const QImage& picture)
{
    const QImage fitted = picture.scaled(2 * kPictureSide, 2 * kPictureSide, Qt::KeepAspectRatio);
    return QPixmap::fromImage(fitted.copy(fitted.width() / 2 - kPictureSide, fitted.height() / 2 - kPictureSide,
                                          2 * kPictureSide, 2 * kPictureSide));
}

} // namespace

LibraryList::LibraryList(Document& document) : m_document(document), m_list(new QListWidget)
{
    auto* add = new QPushButton(tr("Add it to this project"));
    add->setObjectName("borrow");
    m_list->setObjectName("library");
    m_list->setAccessibleName(tr("Ready-made"));
    m_list->setIconSize({kPictureSide, kPictureSide});
    QWidget* content
        = column({headingRow(tr("Ready-made")), filterOver(m_list, "library/filter"), m_list, add}, m_list);
    content->setContentsMargins(9, 0, 9, 9);
    fillWith(this, content);
    offerOnRightClick(m_list, {makeRowAction(m_list, "borrow-row", add->text(), [this] { addCurrent(); })});
    connect(add, &QPushButton::clicked, this, &LibraryList::addCurrent);
    connect(m_list, &QListWidget::itemActivated, this, &LibraryList::addCurrent);
}

void LibraryList::showEvent(QShowEvent*)
{
    if (m_list->count() > 0)
        return;
    const auto offer = [this](Named what, const QString& name, const QIcon& picture) {
        (new QListWidgetItem(picture, name, m_list))->setData(Qt::UserRole, static_cast<int>(what));
    };
    for (const auto& [name, kind] : library().settings.kinds) {
        if (kind.appearance.isDrawn())
            offer(Named::Kind, name,
                  kind.appearance.sprite.isEmpty() ? icon("kind")
                                                   : iconOf(pictureNamed(library(), kind.appearance.sprite)));
    }
    for (const auto& [name, bytes] : library().sprites()) {
        if (!library().settings.kinds.contains(name))
            offer(Named::Sprite, name, iconOf(pictureNamed(library(), name)));
    }
    offer(Named::Asset, library().settings.meta.titlePicture.value_or(QString()), icon("assets"));
    for (const QString& name : assetsOfType(library(), AssetType::Sound))
        offer(Named::Asset, name, icon("play"));
    m_list->setCurrentRow(0);
}

void LibraryList::addCurrent()
{
    const auto what = static_cast<Named>(m_list->currentItem()->data(Qt::UserRole).toInt());
    QString name;
    m_document.editProject([&](Project& project) { name = borrow(project, what, m_list->currentItem()->text()); },
                           tr("Add"));
    if (what == Named::Kind)
        Q_EMIT addedKind(name);
}

} // namespace tsumiki
