#include "WelcomePage.h"

#include "Icons.h"
#include "Templates.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace tsumiki {
namespace {

constexpr QSize kPictureSize(288, 162);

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
    int column = 0;
    for (const Template& each : templates()) {
        auto* card = new QToolButton;
        card->setObjectName(each.name);
        card->setText(each.title);
        card->setIcon(QIcon(":/pictures/" + each.name + ".png"));
        card->setIconSize(kPictureSize);
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &QToolButton::clicked, this, [this, name = each.name] { Q_EMIT templateChosen(name); });
        cards->addWidget(card, 0, column);
        cards->addWidget(label(each.description, 1, true), 1, column++);
    }

    m_recent->setAccessibleName(tr("Recent projects"));
    m_recent->setSpacing(2);
    m_recent->setMaximumHeight(170);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](const QListWidgetItem* item) {
        if (const QString folder = item->data(Qt::UserRole).toString(); !folder.isEmpty() && isVisible())
            Q_EMIT projectChosen(folder);
    };
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(m_recent, &QListWidget::itemActivated, this, choose);
    auto* open = new QPushButton(icon("open"), tr("Open project…"));
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    auto* recentHeading = new QHBoxLayout;
    recentHeading->addWidget(label(tr("Recent projects"), 1.2, false), 1, Qt::AlignBottom);
    recentHeading->addWidget(open);

    auto* content = new QVBoxLayout;
    content->addStretch(2);
    content->addWidget(label("Tsumiki", 3, false));
    content->addWidget(label(tr("Type a map, press Play, and export a game."), 1.2, true));
    content->addSpacing(18);
    content->addWidget(label(tr("Start from a template"), 1.2, false));
    content->addLayout(cards);
    content->addSpacing(14);
    content->addLayout(recentHeading);
    content->addWidget(m_recent);
    content->addStretch(3);
    auto* centred = new QHBoxLayout(this);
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

} // namespace tsumiki
