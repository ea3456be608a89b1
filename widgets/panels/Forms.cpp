#include "widgets/panels/Forms.h"

#include "core/terrain/Words.h"
#include "widgets/cartography/MapStyle.h"
#include "widgets/view/SketchPainter.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>

namespace defilade {
namespace {

/// Its colours mean something, so selecting it must not tint it.
QIcon iconOf(const QImage& image)
{
    QIcon icon(QPixmap::fromImage(image));
    icon.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
    return icon;
}

class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent*) override
    {
        const int room = width() * 7 / 4; // two lines, less what wrapping wastes
        QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextWordWrap,
                                fontMetrics().elidedText(text(), Qt::ElideRight, room));
    }
};

QLabel* emboldened(QLabel* label)
{
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace

QLabel* elidedHeading()
{
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    label->setFixedHeight(2 * label->fontMetrics().height() + 2); // so that its neighbours keep still
    return emboldened(label);
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    return emboldened(plainLabel(text));
}

QLabel* noteLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QIcon swatchIcon(const Catalogue& catalogue, CoverCode cover)
{
    return iconOf(swatchOf(catalogue, cover, swatchSize, qGuiApp->devicePixelRatio()));
}

QIcon swatchIcon(const Catalogue& catalogue, StructureCode structure)
{
    return iconOf(swatchOf(catalogue, structure, swatchSize, qGuiApp->devicePixelRatio()));
}

QIcon swatchIcon(const Catalogue& catalogue, UnitCode unit)
{
    QImage image(swatchSize * qGuiApp->devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(qGuiApp->devicePixelRatio());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF({}, swatchSize).center());
    painter.scale(0.72, 0.72);
    paintBadge(painter, {{},
                         catalogue[unit].vehicle ? Sketch::Badge::Glyph::Vehicle : Sketch::Badge::Glyph::Foot,
                         plateText});
    painter.end();
    return iconOf(image);
}

bool listAlike(const Catalogue& a, const Catalogue& b)
{
    const auto sameNames = [](const auto& x, const auto& y) {
        return std::ranges::equal(x, y, [](const auto& p, const auto& q) { return p.name == q.name; });
    };
    return sameNames(a.covers, b.covers) && sameNames(a.structures, b.structures) &&
           sameNames(a.units, b.units) && lookAlike(a, b);
}

void listUnitTypes(QComboBox& box, const Catalogue& catalogue, const QString& last)
{
    QStringList names = listedNames(catalogue.units);
    setItems(box, last.isEmpty() ? names : names << last);
}

void setItems(QComboBox& box, const QStringList& items)
{
    QStringList present;
    for (int index = 0; index < box.count(); ++index)
        present << box.itemText(index);
    if (present == items)
        return;
    box.clear();
    box.addItems(items);
}

} // namespace defilade
