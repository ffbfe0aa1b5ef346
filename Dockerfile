FROM --platform=$BUILDPLATFORM node:24-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . ./
RUN npm run build

FROM node:24-slim
WORKDIR /app
COPY --from=build /source/package.json ./
# This also brings the SBOM and the licence notices of the bundled libraries.
COPY --from=build /source/dist ./dist
USER 65532:65532
ENTRYPOINT ["node", "/app/dist/cli.js"]
