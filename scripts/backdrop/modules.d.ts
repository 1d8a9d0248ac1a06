// Installed only to trace the backdrop anew, so tsc takes them as untyped.
declare module "polygon-clipping";
declare module "topojson-client";
declare module "topojson-server";
declare module "topojson-simplify";
