#include "editor/shell/WelcomePage.h"

#include "editor/library/Templates.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "project/storage/GameFiles.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>
#include <QtConcurrent>

namespace tsumiki {
namespace {

constexpr QSize kPictureSize(208, 117);
constexpr QSize kRecentSize(64, 36);
constexpr int kCardsARow = 5;

QLabel* label(const QString& text, double scale, bool isFaint)
{
    auto* widget = new QLabel(text);
    QFont font = widget->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(!isFaint);
    widget->setFont(font);
    widget->setWordWrap(true);
    widget->setAlignment(Qt::AlignTop);
    widget->setForegroundRole(isFaint ? QPalette::PlaceholderText : QPalette::WindowText);
    return widget;
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent) : QWidget(parent), m_recent(new QListWidget)
{
    auto* cards = new QGridLayout;
    cards->setHorizontalSpacing(16);
    int index = 0;
    for (const Template& each : templates()) {
        auto* card = new QToolButton;
        card->setObjectName(each.name);
        card->setText(each.title);
        card->setIcon(QIcon(":/pictures/" + each.name + ".png"));
        card->setIconSize(kPictureSize);
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &QToolButton::clicked, this, [this, name = each.name] { Q_EMIT templateChosen(name); });
        QLabel* description = label(each.description, 0.9, true);
        description->setFixedWidth(card->sizeHint().width());
        cards->addWidget(card, index / kCardsARow * 2, index % kCardsARow);
        cards->addWidget(description, index / kCardsARow * 2 + 1, index % kCardsARow);
        ++index;
    }

    m_recent->setAccessibleName(tr("Recent projects"));
    m_recent->setSpacing(2);
    m_recent->setIconSize(kRecentSize);
    m_recent->setMinimumHeight(90);
    m_recent->setMaximumHeight(220);
    m_recent->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](const QListWidgetItem* item) {
        if (const QString folder = item->data(Qt::UserRole).toString(); !folder.isEmpty() && isVisible())
            Q_EMIT projectChosen(folder);
    };
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(m_recent, &QListWidget::itemActivated, this, choose);
    const auto forget = [this] { Q_EMIT projectForgotten(m_recent->currentItem()->data(Qt::UserRole).toString()); };
    offerOnRightClick(
        m_recent,
        {makeRowAction(m_recent, "open-row", tr("&Open"), [this, choose] { choose(m_recent->currentItem()); }),
         makeRowAction(m_recent, "forget-row", tr("&Take it off this list"), forget)});
    auto* open = new QPushButton(icon("open"), tr("Open project…"));
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    auto* recentHeading = new QHBoxLayout;
    recentHeading->addWidget(label(tr("Recent projects"), 1.2, false), 1, Qt::AlignBottom);
    recentHeading->addWidget(open);

    auto* content = new QVBoxLayout;
    content->addStretch(2);
    content->addWidget(label("Tsumiki", 2.2, false));
    content->addWidget(label(tr("Start from a template"), 1.2, true));
    content->addLayout(cards);

    content->addLayout(recentHeading);
    content->addWidget(m_recent, 100);
    content->addStretch(3);
    auto* page = new QWidget;
    fillWith(this, scrolling(page));
    auto* centred = new QHBoxLayout(page);
    centred->addStretch();
    centred->addLayout(content);
    centred->addStretch();
}

void WelcomePage::setRecentProjects(const QStringList& folders)
{
    m_recent->clear();
    for (const QString& folder : folders) {
        auto* item = new QListWidgetItem(icon("open"),
                                         fill("%1  —  %2", QDir(folder).dirName(), QFileInfo(folder).path()), m_recent);
        item->setData(Qt::UserRole, folder);
    }
    if (folders.isEmpty())
        (new QListWidgetItem(tr("None yet. Pick a template above."), m_recent))->setFlags(Qt::NoItemFlags);
}

void WelcomePage::showEvent(QShowEvent*)
{
    // Not for a page that is only passed through on the way to a project.
    QTimer::singleShot(300, this, &WelcomePage::requestThumbnails);
}

void WelcomePage::requestThumbnails()
{
    for (int row = 0; isVisible() && row < m_recent->count(); ++row) {
        const QString folder = m_recent->item(row)->data(Qt::UserRole).toString();
        const auto show = [this, row, folder](const QImage& picture) {
            if (QListWidgetItem* item = m_recent->item(row);
                item && item->data(Qt::UserRole) == folder && !picture.isNull())
                item->setIcon(QPixmap::fromImage(picture));
        };
        auto* loading = new QFutureWatcher<Result<Project>>(this);
        connect(loading, &QFutureWatcherBase::finished, this, [this, loading, show, folder] {
            if (const Result<Project> project = loading->result(); project && isVisible())
                m_pictures.request(qHash(folder, qHash(QFileInfo(folder).lastModified())), *project, {4 * kRecentSize},
                                   this, show);
            loading->deleteLater();
        });
        loading->setFuture(QtConcurrent::run(openGame, folder));
    }
}

} // namespace tsumiki
