#include "widgets/panels/Icons.h"

#include <QAction>
#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QLocale>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace defilade {
namespace {

class InkedIcon : public QIconEngine {
public:
    explicit InkedIcon(QByteArray svg) : m_svg(std::move(svg)) {}

    QIconEngine* clone() const override { return new InkedIcon(m_svg); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const QColor ink = QGuiApplication::palette().color(QPalette::Active, QPalette::WindowText);
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 0.88);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", ink.name().toLatin1())).render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray m_svg;
};

} // namespace

QIcon iconNamed(const QString& name)
{
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new InkedIcon(file.readAll())) : QIcon();
}

void showShortcutInToolTip(QAction& action)
{
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    const QString name =
        keys.isEmpty() ? action.iconText() : QStringLiteral("%1 (%2)").arg(action.iconText(), keys);
    action.setToolTip(action.whatsThis().isEmpty()
                          ? name
                          : QStringLiteral("<b>%1</b><br>%2")
                                .arg(name.toHtmlEscaped(), action.whatsThis().toHtmlEscaped()));
}

} // namespace defilade
