defilade_layer(terrain terrain PUBLIC Qt6::Core)
defilade_layer(sight sight PUBLIC defilade_terrain PRIVATE TBB::tbb hwy::hwy)
defilade_layer(document document PUBLIC defilade_sight PRIVATE glm::glm TBB::tbb)
defilade_layer(hex hex PUBLIC defilade_document PRIVATE TBB::tbb)
defilade_layer(tactics tactics PUBLIC defilade_hex PRIVATE TBB::tbb)
defilade_layer(sample sample PUBLIC defilade_tactics PRIVATE glm::glm TBB::tbb)
defilade_layer(edit edit PUBLIC defilade_tactics PRIVATE TBB::tbb)
defilade_layer(io io PUBLIC defilade_tactics PRIVATE GDAL::GDAL PkgConfig::libzip TBB::tbb
    BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB PNG::PNG)
target_include_directories(defilade_io SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
target_precompile_headers(defilade_io PRIVATE <QJsonArray> <QJsonObject> <QRegularExpression>)

# All of it, for other programs. Code in the headers must round as it does here.
add_library(defilade_core INTERFACE)
target_link_libraries(defilade_core INTERFACE defilade_edit defilade_io defilade_sample)
target_compile_features(defilade_core INTERFACE cxx_std_23)
target_compile_options(defilade_core INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
