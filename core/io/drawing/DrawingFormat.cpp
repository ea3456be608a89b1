#include "core/document/Contours.h"
#include "core/document/Labels.h"
#include "core/document/Stencil.h"
#include "core/document/Tracing.h"
#include "core/io/GeoTiff.h"
#include "core/io/JsonPoint.h"
#include "core/io/PartFormat.h"
#include "core/terrain/Polyline.h"

#include <QCoreApplication>

namespace defilade {
namespace {

using namespace json;
using Members = std::vector<ArchiveMember>;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(DrawingFormat)
};

constexpr auto liftMember = "under/contours.tif";

QByteArray required(const Archive& archive, const QString& name)
{
    if (std::optional<QByteArray> bytes = archive.find(name, qint64{512} << 20))
        return *bytes;
    throw Error(Text::tr("%1 is missing").arg(name));
}

struct Elevation {
    static QJsonValue write(Decimetres value) { return toMetres(value).value; }
    static void read(const QJsonValue& json, Decimetres& value) { value = checkedGround({asNumber(json)}); }
};

auto labelsForm()
{
    return ById{Record{[](auto& field, auto& label) {
        field("text", label.text, Words{});
        field("at", label.at, Point{});
        field("size", label.size, Number{Label::smallest.value, Label::largest.value});
        field.optional("turn", label.turn, Number{-90, 90});
        field("style", label.style, Choice{labelStyleKeys()});
    }}};
}

QJsonValue writeLabels(const Document& map, Members&)
{
    const auto* labels = map.part<Labels>();
    return labels ? labelsForm().write(labels->all) : QJsonValue();
}

void readLabels(const QJsonValue& json, const Archive&, Document& map)
{
    Labels labels;
    labelsForm().read(json, labels.all);
    for (const auto& [id, label] : labels.all)
        if (label.text.size() > Label::longestText)
            throw Error(
                Text::tr("a label is longer than the limit of %1 characters").arg(Label::longestText));
    map.setPart(std::move(labels));
}

constexpr ById contoursForm{Record{[](auto& field, auto& contour) {
    field("points", contour.points, ListOf{Point{}});
    field("height", contour.height, Elevation{});
    field("under", contour.under, ListOf{Elevation{}});
}}};

QJsonValue writeContours(const Document& map, Members& members)
{
    const auto* contours = map.part<Contours>();
    if (!contours)
        return {};
    members.push_back({liftMember,
                       encodeCells(map, {TiffBand::Sample::Int32, 0, 0.1, true},
                                   [&](Cell cell) { return contours->lift.at(cell); }),
                       false});
    return contoursForm.write(contours->all);
}

void readContours(const QJsonValue& json, const Archive& archive, Document& map)
{
    Contours contours{{}, {map.size(), 0_dm}};
    contoursForm.read(json, contours.all);
    Metres length;
    for (const auto& [id, contour] : contours.all) {
        if (contour.points.empty() || contour.under.empty())
            throw Error(Text::tr("contour %1 lacks its points").arg(int(id)));
        length = length + lengthOf(contour.points);
    }
    if (length > Metres{100'000'000})
        throw Error(Text::tr("they are longer than the limit of 100,000 km in all"));
    decodeGeoTiff(required(archive, liftMember), map.size(), TiffBand::Sample::Int32,
                  [&](TiffBlock<void> raw) {
                      const auto block = raw.as<Decimetres>();
                      block.area.forEach([&](Cell cell) {
                          checkedRange(toMetres(*block.from(cell)).value, -1e4, 1e4);
                          contours.lift.set(cell, *block.from(cell));
                      });
                  });
    contours.findLifted();
    map.setPart(std::move(contours));
}

constexpr Record tracingForm{[](auto& field, auto& tracing) {
    constexpr Point anywhere{1e7};
    field("corner", tracing.placement.corner, anywhere);
    field("across", tracing.placement.across, anywhere);
    field("down", tracing.placement.down, anywhere);
    field("opacity", tracing.opacity, Number{0, 1});
    field("locked", tracing.isLocked, Flag{});
}};

QJsonValue writeTracing(const Document& map, Members& members)
{
    const auto* tracing = map.part<Tracing>();
    if (!tracing)
        return {};
    members.push_back({tracing->isPng() ? "tracing.png" : "tracing.jpg", tracing->picture, false});
    return tracingForm.write(*tracing);
}

void readTracing(const QJsonValue& json, const Archive& archive, Document& map)
{
    Tracing tracing{required(archive, archive.has("tracing.jpg") ? "tracing.jpg" : "tracing.png")};
    tracingForm.read(json, tracing);
    map.setPart(std::move(tracing));
}

auto stencilForm(MapSize size)
{
    return ListOf{Record{[size](auto& field, auto& run) {
        field("left", run.left, Whole{0, size.columns - 1});
        field("top", run.top, Whole{0, size.rows - 1});
        field("right", run.right, Whole{run.left + 1, size.columns});
        field("bottom", run.bottom, Whole{run.top + 1, size.rows});
    }}};
}

QJsonValue writeStencil(const Document& map, Members&)
{
    const auto* stencil = map.part<Stencil>();
    return stencil ? stencilForm(map.size()).write(stencil->runs) : QJsonValue();
}

void readStencil(const QJsonValue& json, const Archive&, Document& map)
{
    Stencil stencil;
    stencilForm(map.size()).read(json, stencil.runs);
    std::size_t cells = 0;
    for (const CellRect run : stencil.runs)
        cells += MapSize{run.width(), run.height()}.cellCount();
    if (cells > map.size().cellCount())
        throw Error(Text::tr("its rectangles overlap"));
    map.setPart(std::move(stencil));
}

} // namespace

PartFormats drawingFormats()
{
    return {{"labels", writeLabels, readLabels},
            {"contours", writeContours, readContours},
            {"tracing", writeTracing, readTracing},
            {"stencil", writeStencil, readStencil}};
}

} // namespace defilade
